#include "app/cli/BackupCommands.h"
#include "app/cli/CaptureCommands.h"
#include "app/cli/ConflictCommands.h"
#include "app/cli/ConnectCommands.h"
#include "app/cli/ConversationCommands.h"
#include "app/cli/DoctorCommands.h"
#include "app/cli/EndpointCommands.h"
#include "app/cli/HistoryCommands.h"
#include "app/cli/HookProcess.h"
#include "app/cli/JournalCommands.h"
#include "app/cli/MemoryCommands.h"
#include "app/cli/NoteCommands.h"
#include "app/cli/ReviewCommands.h"
#include "app/cli/SearchCommands.h"
#include "app/cli/SyncCommands.h"
#include "app/cli/TransferCommands.h"
#include "app/cli/TrashCommands.h"
#include "app/cli/WindowCommands.h"
#include "core/platform/Console.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    using namespace daybook::cli;

    const QByteArrayList arguments = daybook::console::start(argc, argv);
    if (const auto call = arguments.isEmpty() ? hookCallOnInput() : parseHookCall(arguments))
        return runHook(argv, *call);

    int qtArguments = 1; // Qt must not take any for its own.
    // Nothing here runs an event loop, so GLib's need not be set up. The window must not inherit that.
    const bool sparesGlib = !qEnvironmentVariableIsSet("QT_NO_GLIB") && qputenv("QT_NO_GLIB", "1");
    const QCoreApplication application(qtArguments, argv);
    if (sparesGlib)
        qunsetenv("QT_NO_GLIB");
    return runCommandLine(arguments, [&arguments](Command &root) {
        if (arguments.value(0) == "mcp") // A client waits, and declaring the others takes a fifth of the start.
            return addEndpointCommands(root);
        for (const auto add :
             {addWindowCommands, addJournalCommands, addSearchCommands, addNoteCommands, addMemoryCommands,
              addReviewCommands, addHistoryCommands, addConversationCommands, addTrashCommands, addTransferCommands,
              addBackupCommands, addSyncCommands, addConflictCommands, addCaptureCommands, addConnectCommands,
              addDoctorCommands, addEndpointCommands})
            add(root);
    });
}

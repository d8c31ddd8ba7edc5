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

#include <QCoreApplication>

int main(int argc, char **argv)
{
    using namespace daybook::cli;

    if (const auto call = argc == 1 ? hookCallOnInput() : parseHookCall(argc, argv))
        return runHook(argv, *call);

    int qtArguments = 1; // Qt must not take any for its own.
    const QCoreApplication application(qtArguments, argv);
    return runCommandLine(argc, argv, [](Command &root) {
        for (const auto add :
             {addWindowCommands, addJournalCommands, addSearchCommands, addNoteCommands, addMemoryCommands,
              addReviewCommands, addHistoryCommands, addConversationCommands, addTrashCommands, addTransferCommands,
              addBackupCommands, addSyncCommands, addConflictCommands, addCaptureCommands, addConnectCommands,
              addDoctorCommands, addEndpointCommands})
            add(root);
    });
}

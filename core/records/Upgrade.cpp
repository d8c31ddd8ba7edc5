#include "core/records/Upgrade.h"

#include "core/base/Logging.h"
#include "core/platform/FileSystem.h"
#include "core/records/JournalTable.h"
#include "core/records/Recovery.h"
#include "core/records/Relations.h"
#include "core/storage/Schema.h"
#include "core/storage/Snapshot.h"

#include <thread>

namespace daybook {
namespace {

using schema::FileKind;

struct UpgradeState
{
    FileKind kind = FileKind::Empty;
    std::optional<longwork::Stage> stage;
    bool isReady = false;
    bool hidesVersion = false;
};

StoreListeners listenersOf(const Store &store, Connection &sql)
{
    return store.listeners() ? store.listeners()(sql) : StoreListeners();
}

bool areReady(const StoreListeners &listeners)
{
    return std::ranges::all_of(listeners, [](const auto &listener) { return listener->isReady(); });
}

Result<UpgradeState> stateOf(Store &store)
{
    UpgradeState state;
    RETURN_IF_FAILED(store.database().read([&](Connection &sql) -> Result<> {
        const Result<FileKind> kind = schema::identify(sql);
        RETURN_IF_FAILED(kind);
        state.kind = *kind;
        if (*kind != FileKind::Current)
            return {};
        if (const auto work = longwork::pending(sql))
            state.stage = work->stage;
        state.isReady = state.stage == longwork::Stage::CatchingUp
                        || (schema::hasJournalTriggers(sql) && areReady(listenersOf(store, sql)));
        state.hidesVersion = schema::hidesVersion(sql);
        return {};
    }));
    return state;
}

/// With the turn, so no other Daybook of this version does the same.
Result<> migrate(Store &store, const UpgradeState &state)
{
    Database &database = store.database();
    const bool heldAnything = state.kind == FileKind::ClaudeJournal || state.kind == FileKind::Older;
    // A store without listeners is somebody's copy.
    if (heldAnything && store.listeners())
        RETURN_IF_FAILED(writeBackup(store.path(), u"before-migration"_s, store.clock().now()));
    RETURN_IF_FAILED(files::createPrivate(store.path()));
    if (state.stage) // Work that an earlier Daybook left ends first, since there is only one row for it.
        RETURN_IF_FAILED(recover(store, {}));
    return database.write([&](Connection &sql) -> Result<> {
        RETURN_IF_FAILED(schema::identify(sql));
        schema::migrate(sql);
        const bool wasUnwatched = !schema::hasJournalTriggers(sql);
        if (wasUnwatched) {
            schema::restoreJournalTriggers(sql);
            journaltable::noteEverything(sql);
            qCWarning(storeLog).noquote() << "Another program has made the table journal_entries in" << sql.path()
                                          << "anew. What it changed or deleted there since is only in the backups.";
        }
        if (state.kind == FileKind::Older)
            relations::rebuild(sql);
        const StoreListeners listeners = listenersOf(store, sql);
        for (const auto &listener : listeners)
            listener->prepare(wasUnwatched);
        if (heldAnything || wasUnwatched || !areReady(listeners))
            beginCatchingUp(
                sql, {.adopts = state.kind == FileKind::ClaudeJournal, .compacts = state.kind == FileKind::Older});
        return {};
    });
}

} // namespace

Result<> upgrade(Store &store)
{
    Database &database = store.database();
    Result<UpgradeState> state = stateOf(store);
    for (const QDeadlineTimer deadline = database.longWorkDeadline(); state && !state->isReady;
         state = stateOf(store)) {
        RETURN_IF_FAILED(database.checkWritable());
        const Result<Database::Turn> turn = database.tryTurn();
        RETURN_IF_FAILED(turn);
        if (!*turn && deadline.hasExpired())
            return busyWithLongWork();
        if (!*turn)
            std::this_thread::sleep_for(5ms);
        else if (state = stateOf(store); state && !state->isReady) // Another process may have ended just now.
            RETURN_IF_FAILED(migrate(store, *state));
    }
    RETURN_IF_FAILED(state);
    if (!database.checkWritable())
        return {};
    if (state->hidesVersion && database.openedAlone()) {
        (void)database.write([](Connection &sql) -> Result<> { // Or else at a later start.
            schema::stateVersion(sql);
            return {};
        });
    }
    return database.chooseJournalMode();
}

} // namespace daybook

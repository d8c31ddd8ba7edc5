#include "core/records/Store.h"

#include "core/platform/FileSystem.h"
#include "core/platform/Paths.h"
#include "core/records/JournalTable.h"
#include "core/storage/Device.h"
#include "core/storage/LocalValues.h"
#include "core/storage/Schema.h"
#include "core/storage/Snapshot.h"

namespace daybook {

Store::Store(StoreOptions options, const Clock &clock)
    : m_options(std::move(options)),
      m_clock(clock),
      m_database(m_options.path, m_options.timeout, [this] { return prepare(); })
{
    if (m_options.stateFolder.isEmpty())
        m_options.stateFolder = paths::stateFolder();
}

Result<> Store::prepare()
{
    bool isReady = false;
    RETURN_IF_FAILED(m_database.read([&](Connection &sql) -> Result<> {
        const Result<schema::FileKind> kind = schema::identify(sql);
        RETURN_IF_FAILED(kind);
        isReady = *kind == schema::FileKind::Current && IndexWriter::isCurrent(sql);
        return {};
    }));
    if (!isReady)
        RETURN_IF_FAILED(m_database.locked([this](Connection &sql) { return upgrade(sql); }));
    return m_database.chooseJournalMode();
}

Result<> Store::upgrade(Connection &sql)
{
    // Another process may have done it while this one waited for the lock.
    const Result<schema::FileKind> kind = schema::identify(sql);
    RETURN_IF_FAILED(kind);
    if (*kind == schema::FileKind::ClaudeJournal || *kind == schema::FileKind::Older)
        RETURN_IF_FAILED(writeBackup(sql, u"before-migration"_s, m_clock.now()));
    RETURN_IF_FAILED(files::createPrivate(path()));
    return m_database.write([&](Connection &) -> Result<> {
        schema::migrate(sql);
        if (!IndexWriter::isCurrent(sql))
            IndexWriter::rebuild(sql);
        if (*kind == schema::FileKind::ClaudeJournal)
            logOutsideEdits(sql, Action::Adopt);
        return {};
    });
}

Result<> Store::runRead(const Database::Work &work)
{
    bool isBehind = false;
    RETURN_IF_FAILED(m_database.read([&](Connection &sql) {
        isBehind = journaltable::hasOutsideEdits(sql);
        return isBehind ? Result<>() : work(sql);
    }));
    if (!isBehind)
        return {};
    RETURN_IF_FAILED(runWrite({}, Action::Edit, [](Transaction &) { return Result<>(); }));
    return m_database.read(work);
}

Result<> Store::runWrite(const Caller &caller, Action action, const std::function<Result<>(Transaction &)> &work)
{
    bool isDiscarded = false;
    const Result<> written = m_database.write([&](Connection &sql) -> Result<> {
        // A newer Daybook may have migrated the file since this process opened it.
        RETURN_IF_FAILED(schema::identify(sql));
        logOutsideEdits(sql, Action::Edit);
        Transaction tx = begin(sql, caller, action);
        RETURN_IF_FAILED(work(tx));
        isDiscarded = tx.isDiscarded();
        if (isDiscarded)
            return Error{ErrorCode::Cancelled, {}};
        tx.projection().finish();
        journaltable::clearOutsideEdits(sql);
        return {};
    });
    return isDiscarded ? Result<>() : written;
}

void Store::logOutsideEdits(Connection &sql, Action action)
{
    if (!journaltable::hasOutsideEdits(sql))
        return;
    const Actor::Role role = action == Action::Adopt ? Actor::Role::Import : Actor::Role::Outside;
    Transaction tx = begin(sql, {{role, {}}, true}, action);
    journaltable::takeOutsideEdits(tx);
    tx.projection().finish();
    journaltable::clearOutsideEdits(sql);
}

Transaction Store::begin(Connection &sql, const Caller &caller, Action action)
{
    return {sql, caller, action, m_clock.now(), [this, &sql] { return device::current(sql, m_options.stateFolder); }};
}

Result<> Store::finishScrub()
{
    const Result<bool> isDue =
        read([](Connection &sql) -> Result<bool> { return local::value(sql, UnscrubbedValue).has_value(); });
    RETURN_IF_FAILED(isDue);
    return *isDue ? scrub() : Result<>();
}

Result<> Store::scrub()
{
    return m_database.locked([this](Connection &sql) -> Result<> {
        RETURN_IF_FAILED(m_database.write([](Connection &same) -> Result<> {
            IndexWriter::rebuild(same);
            return {};
        }));
        sql.execute("VACUUM");
        if (sql.value("PRAGMA wal_checkpoint(TRUNCATE)") == 0) {
            local::remove(sql, UnscrubbedValue);
            return {};
        }
        return Error{ErrorCode::Busy,
                     tr("The records are purged, but a program that is reading the store keeps old pages "
                        "in %1-wal until it closes.")
                         .arg(path())};
    });
}

} // namespace daybook

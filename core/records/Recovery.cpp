#include "core/records/Recovery.h"

#include "core/records/ChangeLog.h"
#include "core/records/JournalTable.h"
#include "core/records/OutsideEdits.h"
#include "core/records/Purging.h"
#include "core/records/Rollback.h"
#include "core/storage/LocalValues.h"

namespace daybook {
namespace {

using longwork::Stage;

/// Its value is the adoption's change, once that is logged.
constexpr auto AdoptingKey = "adopting"_L1;
constexpr auto UncompactedKey = "uncompacted"_L1;
/// So few take less time than a slice of long work.
constexpr qint64 FewEdits = 500;
constexpr int CaughtUpPercent = 90;

Result<> step(Store &store, const Caller &caller, Action action, const Task &task, const Writer::Work &work)
{
    return Writer(store, {caller, action, WriteStyle::Recovery, task}).run(work);
}

Result<> catchUp(Store &store, const Task &task)
{
    Database &database = store.database();
    std::optional<QString> adopting;
    bool compacts = false;
    bool hasManyEdits = false;
    RETURN_IF_FAILED(database.read([&](Connection &sql) -> Result<> {
        adopting = local::value(sql, AdoptingKey);
        compacts = local::value(sql, UncompactedKey).has_value();
        hasManyEdits = journaltable::countEdits(sql, FewEdits) == FewEdits;
        return {};
    }));
    if (compacts)
        (void)database.vacuum(); // A store that has no room for that works without.

    const int listenersShare = hasManyEdits ? 0 : CaughtUpPercent;
    RETURN_IF_FAILED(step(store, {}, Action::Edit, task.part(0, listenersShare), [](Transaction &tx) -> Result<> {
        local::remove(tx.sql(), UncompactedKey);
        for (const auto &listener : tx.projection().listeners())
            listener->catchUp(tx);
        return {};
    }));

    const Caller caller{{adopting ? Actor::Role::Import : Actor::Role::Outside, {}}, true};
    return step(store, caller, adopting ? Action::Adopt : Action::Edit, task, [&](Transaction &tx) -> Result<> {
        Connection &sql = tx.sql();
        if (const auto begun = changelog::change(sql, ChangeId{adopting.value_or(QString()).toLongLong()}))
            tx.resume(*begun);
        else if (adopting && journaltable::countEdits(sql, 1) > 0)
            local::setValue(sql, AdoptingKey, QString::number(tx.loggedChange().id));
        takeOutsideEdits(tx, task.part(listenersShare, CaughtUpPercent));
        local::remove(sql, AdoptingKey);
        longwork::publish(sql);
        if (tx.pauses() > 0)
            tx.logBlankChange();
        return {};
    });
}

Result<> finish(Store &store)
{
    return step(store, Caller::commandLine(true), Action::Purge, {}, [](Transaction &tx) -> Result<> {
        purging::purgeQueued(tx);
        tx.projection().flush();
        for (const auto &listener : tx.projection().listeners())
            listener->tidy(tx, true);
        longwork::end(tx.sql());
        return {};
    });
}

} // namespace

Result<> recover(Store &store, const Task &task)
{
    std::optional<longwork::Pending> work;
    qint64 edits = 0;
    RETURN_IF_FAILED(store.database().read([&](Connection &sql) -> Result<> {
        work = longwork::pending(sql);
        edits = journaltable::countEdits(sql, FewEdits);
        return {};
    }));
    if (!work && edits < FewEdits)
        return edits == 0 ? Result<>() : takeInEdits(store);
    if (!work) {
        RETURN_IF_FAILED(store.database().write([&work](Connection &sql) -> Result<> {
            work = longwork::begin(sql, Stage::CatchingUp);
            return {};
        }));
    }

    if (work->stage == Stage::CatchingUp) {
        const Result<> caughtUp = catchUp(store, task);
        if (!caughtUp && caughtUp.error().code == ErrorCode::Cancelled)
            return Error{ErrorCode::Cancelled,
                         tr("Cancelled. Nothing is lost: the store's preparation goes on when it is next used.")};
        RETURN_IF_FAILED(caughtUp);
    } else if (work->stage == Stage::Staging) {
        RETURN_IF_FAILED(step(store, {}, Action::Edit, {}, [&work](Transaction &tx) -> Result<> {
            rollBack(tx, *work);
            tx.projection().flush();
            longwork::publish(tx.sql());
            return {};
        }));
    }
    RETURN_IF_FAILED(finish(store));
    if (task.onProgress)
        task.onProgress(100);
    return {};
}

Result<> takeInEdits(Store &store)
{
    bool hasEdits = false;
    RETURN_IF_FAILED(store.database().read([&hasEdits](Connection &sql) -> Result<> {
        hasEdits = journaltable::countEdits(sql, 1) > 0;
        return {};
    }));
    // Every write begins by taking them in.
    return hasEdits ? Writer(store, {}).run([](Transaction &) { return Result<>(); }) : Result<>();
}

void beginCatchingUp(Connection &sql, const CatchUp &work)
{
    if (work.adopts)
        local::setValue(sql, AdoptingKey, {});
    if (work.compacts)
        local::setValue(sql, UncompactedKey, {});
    longwork::begin(sql, Stage::CatchingUp);
}

} // namespace daybook

#include "core/records/Writer.h"

#include "core/records/OutsideEdits.h"
#include "core/records/Store.h"
#include "core/storage/Device.h"
#include "core/storage/Schema.h"

namespace daybook {
namespace {

void finishUnpaused(Transaction &tx)
{
    tx.stopPausing();
    tx.projection().flush();
    for (const auto &listener : tx.projection().listeners())
        listener->tidy(tx, false);
}

} // namespace

Result<> Backlog::read(Connection &sql)
{
    if (sql.value("PRAGMA user_version") > schema::currentVersion())
        RETURN_IF_FAILED(schema::identify(sql));
    Rows rows = sql.query("SELECT (SELECT stage FROM long_work) s, EXISTS(SELECT 1 FROM journal_edits) e");
    rows.next();
    stage = rows.isNull(0) ? std::nullopt : std::optional(longwork::Stage(rows.integer(0)));
    hasOutsideEdits = rows.integer(1) != 0;
    return {};
}

Result<> Writer::run(const Work &work)
{
    const Result<> written = m_store.database().write([&](Connection &sql) { return runIn(sql, work); });
    return m_isPreviewed ? Result<>() : written;
}

Transaction::Host Writer::host(Connection &sql)
{
    return {.device = [this, &sql] { return device::current(sql, m_store.options().stateFolder); },
            .listeners = m_store.listeners() ? m_store.listeners()(sql) : StoreListeners()};
}

/// At the start of each transaction, since other programs take no lock.
Result<> Writer::catchUp(Connection &sql)
{
    Backlog backlog;
    RETURN_IF_FAILED(backlog.read(sql));
    if (backlog.hasOutsideEdits && backlog.stage != longwork::Stage::CatchingUp) {
        Transaction tx(sql, {{Actor::Role::Outside, {}}, true}, Action::Edit, m_store.clock().now(), host(sql));
        takeOutsideEdits(tx);
        finishUnpaused(tx);
    }
    return {};
}

Result<> Writer::runIn(Connection &sql, const Work &work)
{
    RETURN_IF_FAILED(catchUp(sql));
    Transaction::Host lent = host(sql);
    lent.task = m_request.task;
    lent.pause = [this](Transaction &tx, const std::function<void()> &meanwhile) { pause(tx, meanwhile); };
    Transaction tx(sql, m_request.caller, m_request.action, m_store.clock().now(), std::move(lent));

    const bool isPreview = m_request.style == WriteStyle::ShortPreview || m_request.style == WriteStyle::Preview;
    if (isPreview)
        tx.projection().dropListeners();
    if (m_request.style == WriteStyle::AllOrNothing)
        begin(tx);
    RETURN_IF_FAILED(work(tx));
    if (m_isPreviewed = isPreview; isPreview)
        return Error{ErrorCode::Cancelled, {}};
    end(tx);
    return {};
}

/// Returns false if the work may not pause now.
bool Writer::begin(Transaction &tx)
{
    if (m_hasBegun || m_request.style == WriteStyle::Recovery)
        return true;
    m_turn = m_store.database().tryTurn().value_or(nullptr);
    if (!m_turn || longwork::pending(tx.sql())) {
        m_turn.reset();
        if (m_request.style != WriteStyle::Ordinary)
            throw StorageFailure{busyWithLongWork()};
        return false;
    }
    if (m_request.style == WriteStyle::Resumable) {
        longwork::begin(tx.sql(), longwork::Stage::Finishing);
    } else {
        tx.stage(longwork::begin(tx.sql(), longwork::Stage::Staging, tx.change()).batch);
    }
    return m_hasBegun = true;
}

void Writer::pause(Transaction &tx, const std::function<void()> &meanwhile)
{
    m_request.task.checkStop();
    Database &database = m_store.database();
    if (m_request.style == WriteStyle::Preview || (!meanwhile && !database.isPauseDue()))
        return;
    if (m_wasTooLong = m_request.style == WriteStyle::ShortPreview; m_wasTooLong)
        throw StorageFailure{{ErrorCode::Cancelled, {}}};
    if (!begin(tx))
        return;
    tx.projection().flush();
    m_hasPaused = true;
    database.pause(meanwhile);
    tx.notePause();
    if (const Result<> caughtUp = catchUp(tx.sql()); !caughtUp)
        throw StorageFailure{caughtUp.error()};
}

void Writer::end(Transaction &tx)
{
    tx.projection().flush();
    for (const auto &listener : tx.projection().listeners())
        listener->complete(tx);
    const bool isStaged = tx.projection().batch() != 0;
    if (isStaged) {
        m_request.task.checkStop();
        longwork::publish(tx.sql());
    }
    if (isStaged && m_hasPaused)
        tx.logBlankChange();
    if (m_hasPaused || m_request.style == WriteStyle::Recovery)
        return;
    finishUnpaused(tx);
    if (m_hasBegun)
        longwork::end(tx.sql());
}

} // namespace daybook

#include "core/merge/Merge.h"

#include "core/history/Undo.h"
#include "core/merge/Receiver.h"
#include "core/merge/Repair.h"
#include "core/records/Accesses.h"
#include "core/records/ChangeLog.h"
#include "core/records/ChangeQueries.h"
#include "core/records/Listing.h"
#include "core/records/RecordTable.h"
#include "core/records/Suggestion.h"

namespace daybook::merge {
namespace {

/// One merge of one snapshot of another store.
class StoreMerge
{
public:
    StoreMerge(Transaction &tx, Connection &source)
        : m_tx(tx), m_source(source), m_meter(tx.task()), m_requester(tx.caller()), m_receiver(tx)
    {
    }

    Result<Outcome> run()
    {
        Connection &sql = m_tx.sql();
        const qint64 start = changelog::lastRevision(sql);
        const QSet<RecordId> ids = chooseRecords();
        admitChanges(ids);

        QList<Record> last;
        qint64 done = 0;
        for (Rows rows = records::everyByNumber(m_source); rows.next();) {
            const Record theirs = records::read(rows);
            if (!ids.contains(theirs.id))
                continue;
            m_meter.reach(done++, ids.size());
            m_tx.pause();
            if (erasesText(theirs) || mayReveal(theirs))
                last.append(theirs);
            else
                RETURN_IF_FAILED(bring(theirs));
        }
        // No rollback could bring erased text back, and only the repair decides whether a private record stays so.
        // With either, the rest is one transaction.
        if (!last.isEmpty())
            m_tx.stopPausing();
        for (const Record &theirs : std::as_const(last))
            RETURN_IF_FAILED(bring(theirs));
        m_receiver.finish();
        m_outcome.conflicts += repair(m_tx, start);
        if (m_requester.actor.isAutomatic() && hasRepairedHidden())
            return Error{
                ErrorCode::Conflict,
                tr("Merging that file is not available here. The person can import it in the Daybook window.")};

        m_tx.setActor(m_tx.change() == 0 ? m_requester.actor : m_tx.actor());
        for (const auto &[record, suggestion] : std::as_const(m_suggested))
            suggest(m_tx, record, suggestion);
        m_outcome.suggested = m_suggested.size();
        m_hasNews |= !m_suggested.isEmpty() && m_tx.change() != 0;

        if (const BatchId batch = m_tx.projection().batch(); batch != 0 && m_hasNews) {
            m_outcome.change = m_tx.logBlankChange(m_requester.actor);
            changelog::noteMerge(sql, m_outcome.change, batch, start + 1);
        }
        m_meter.reach(ids.size(), ids.size());
        return m_outcome;
    }

private:
    bool hasRepairedHidden()
    {
        Connection &sql = m_tx.sql();
        return changelog::countRecordsOf(sql, m_requester, m_tx.change())
               != changelog::recordsOf(sql, m_tx.change()).size();
    }

    bool mayReveal(const Record &theirs) { return !theirs.isHidden && records::isHidden(m_tx.sql(), theirs.uid); }

    bool erasesText(const Record &theirs)
    {
        const auto ours = theirs.state == State::Purged ? records::byUid(m_tx.sql(), theirs.uid) : std::nullopt;
        return ours && ours->state != State::Purged;
    }

    QSet<RecordId> chooseRecords()
    {
        QList<RecordId> ids = listing::everyId(m_source, Caller::window());
        if (m_requester.actor.isAutomatic())
            ids.removeIf([this](RecordId id) { return !mayAnAgentBring(*records::byId(m_source, id)); });
        return {ids.cbegin(), ids.cend()};
    }

    bool mayAnAgentBring(const Record &theirs)
    {
        m_tx.pause();
        const auto ours = records::byUid(m_tx.sql(), theirs.uid);
        if (theirs.isHidden || (ours && (ours->isHidden || ours->state == State::Absent)))
            return false;
        if (theirs.state != State::Purged)
            return !touchesConfirmed(theirs, ours);
        m_outcome.purgesLeft += ours && ours->state != State::Purged ? 1 : 0;
        return false;
    }

    /// Notes what has to be suggested instead, if bringing the record would change or replace a confirmed one.
    bool touchesConfirmed(const Record &theirs, const std::optional<Record> &ours)
    {
        Connection &sql = m_tx.sql();
        if (ours && ours->isConfirmed) {
            QList<Revision> log = changelog::revisions(sql, *ours);
            for (const Revision &offered : changelog::revisions(m_source, theirs)) {
                if (std::ranges::none_of(log,
                                         [&](const Revision &own) { return own.change.uid == offered.change.uid; }))
                    log.append(offered);
            }
            sortRevisions(log);
            const Version merged = foldRevisions(log);
            const Suggestion edit = Suggestion::toEdit(*ours, merged.content);
            if (ours->isLive() && merged.state != State::Live)
                m_suggested.append({*ours, {.type = Suggestion::Type::Remove}});
            else if (ours->isLive() && edit.proposed.fields)
                m_suggested.append({*ours, edit});
            else
                ++m_outcome.skipped;
            return true;
        }
        const bool replacesConfirmed = std::ranges::any_of(theirs.replaces, [&](const QUuid &uid) {
            const auto old = ours && ours->replaces.contains(uid) ? std::nullopt : records::byUid(sql, uid);
            return old && old->isConfirmed && m_requester.sees(*old);
        });
        m_outcome.successorsLeft += replacesConfirmed ? 1 : 0;
        return replacesConfirmed;
    }

    /// In the order in which they happened, which is how the activity list will show them.
    void admitChanges(const QSet<RecordId> &records)
    {
        ChangeId admitted = 0;
        changelog::forEachByStamp(m_source, [&](ChangeId change, RecordId record) {
            m_tx.pause();
            if (change != admitted && records.contains(record))
                m_receiver.admit(changelog::change(m_source, admitted = change).value());
        });
    }

    /// If the last that happened to the record was an undo of the merge that brought these revisions, reverts that.
    Record bringBack(const Record &record, const Incoming &incoming)
    {
        Connection &sql = m_tx.sql();
        const QUuid undone = changelog::change(sql, record.lastChange).value_or(Change()).undoes;
        const BatchId batch =
            undone.isNull() ? 0 : changelog::mergedBatch(sql, changelog::idOf(sql, undone).value_or(0));
        if (batch == 0)
            return record;
        // If that merge itself only brought the record back, its revisions came with an earlier one.
        const auto cameFromSource = [&](const Revision &own) {
            const auto isSame = [&own](const Revision &offered) { return offered.change.uid == own.change.uid; };
            return own.batch == batch
                   && (own.change.actor.role == Actor::Role::Merge || std::ranges::any_of(incoming.revisions, isSame));
        };
        if (std::ranges::none_of(changelog::revisions(sql, record), cameFromSource))
            return record;
        m_hasNews = true;
        const Version before = recordChangeOf(sql, record.id, record.lastChange).before;
        return m_tx.revise(record, before.content, before.state);
    }

    Result<> bring(const Record &theirs)
    {
        const Incoming incoming{theirs.uid, theirs.kind, changelog::revisions(m_source, theirs), theirs.number,
                                theirs.otherKind};
        const auto isSound = [&](const Revision &revision) { return isWellFormed(revision, theirs.kind); };
        if (theirs.uid.isNull() || !std::ranges::all_of(incoming.revisions, isSound))
            return Error{ErrorCode::Damaged,
                         tr("The history in %1 is damaged. Nothing was merged.").arg(m_source.path())};

        const qint64 conflictsBefore = m_receiver.newConflicts();
        auto received = m_receiver.receive(incoming);
        RETURN_IF_FAILED(received);
        auto &[before, after, isNews] = *received;
        m_hasNews |= isNews;
        if (before.hasText() && after.lastChange == before.lastChange)
            after = bringBack(after, incoming);
        if (after.kind == Kind::Memory && after.hasText()) {
            if (const Access access = accesses::of(m_source, theirs.id); access != Access())
                accesses::raise(m_tx.sql(), after.id, access);
        }

        const bool isUnseen = !m_requester.sees(theirs) || !m_requester.sees(before) || !m_requester.sees(after);
        const bool isOnlyATombstone = after.state == State::Purged && (before.id == 0 || before.state == State::Purged);
        m_outcome.hasUncounted |= !m_requester.sees(theirs) && theirs.isLive() && isNews;
        if (isUnseen || isOnlyATombstone || !isWritten(theirs.kind) || theirs.state == State::Absent)
            return {};
        m_outcome.conflicts += m_receiver.newConflicts() - conflictsBefore;
        if ((before.state == State::Absent || before.state == State::Retracted) && after.isLive())
            m_outcome.added.add(after.kind);
        else if (before.state != after.state || before.content() != after.content())
            ++m_outcome.changed;
        else
            ++m_outcome.skipped;
        return {};
    }

    Transaction &m_tx;
    Connection &m_source;
    ProgressMeter m_meter;
    Caller m_requester;
    Receiver m_receiver;
    Outcome m_outcome;
    QList<std::pair<Record, Suggestion>> m_suggested;
    bool m_hasNews = false;
};

} // namespace

Result<Outcome> mergeStore(Transaction &tx, Connection &source)
{
    return StoreMerge(tx, source).run();
}

} // namespace daybook::merge

#include "core/merge/ConflictFlags.h"

#include "core/records/ChangeLog.h"
#include "core/records/RecordTable.h"

#include <QBitArray>

namespace daybook::merge {
namespace {

/// Two imports of one file differ in these, though nobody wrote them.
constexpr Fields NotFlaggedWhenFirst = Field::CreatedAt | Field::Author | Field::Parent;

bool isRepair(const Revision &revision)
{
    return revision.change.actor.role == Actor::Role::Merge;
}

bool isSettlement(const Revision &revision, Field field)
{
    return revision.change.action == Action::Merge && !isRepair(revision) && revision.patch.fields.testFlag(field);
}

bool differIn(Field field, const Content &a, const Content &b)
{
    return differingFields(a, b).testFlag(field);
}

/// Which of a record's sorted revisions, named by their index, descend from which.
class Ancestry
{
public:
    /// Empty while a revision is missing, since all that it links would look concurrent.
    static std::optional<Ancestry> of(const QList<Revision> &sorted)
    {
        Ancestry ancestry;
        QHash<QUuid, qsizetype> indexes;
        for (const Revision &revision : sorted) {
            QBitArray ancestors(sorted.size());
            for (const QUuid &parent : revision.parents) {
                const auto index = indexes.constFind(parent);
                if (index == indexes.cend())
                    return std::nullopt;
                ancestors |= ancestry.m_ancestors[*index];
                ancestors.setBit(*index);
            }
            indexes.insert(revision.change.uid, ancestry.m_ancestors.size());
            ancestry.m_ancestors.append(ancestors);
        }
        return ancestry;
    }

    bool descends(qsizetype later, qsizetype earlier) const { return m_ancestors[later].testBit(earlier); }
    /// A first revision that arrives late never becomes anyone's parent, so there the clock has to tell.
    bool answers(const QList<Revision> &sorted, qsizetype later, qsizetype earlier) const
    {
        return descends(later, earlier)
               || (sorted[earlier].isFirst() && isLater(sorted[later].change, sorted[earlier].change));
    }
    bool areConcurrent(qsizetype a, qsizetype b) const { return a != b && !descends(a, b) && !descends(b, a); }

private:
    QList<QBitArray> m_ancestors;
};

struct Clash
{
    ChangeId winner = 0;
    ChangeId loser = 0;
    bool isSettled = false;
};

QList<Clash> clashesIn(Field field, const Record &record, const QList<Revision> &log, const Ancestry &ancestry)
{
    QList<qsizetype> writes;
    for (qsizetype i = 0; i < log.size(); ++i) {
        if (log[i].patch.fields.testFlag(field))
            writes.append(i);
    }
    const auto anyWrite = [&](const auto &holds) { return std::ranges::any_of(writes, holds); };

    QList<Clash> clashes;
    for (const qsizetype lost : std::as_const(writes)) {
        const Revision &loser = log[lost];
        if ((isRepair(loser) && field != Field::Body) || (loser.isFirst() && NotFlaggedWhenFirst.testFlag(field)))
            continue;
        const auto rival = std::find_if(writes.crbegin(), writes.crend(),
                                        [&](qsizetype i) { return ancestry.areConcurrent(i, lost); });
        if (rival == writes.crend() || *rival < lost)
            continue;
        const qsizetype won = *rival;
        const auto isSame = [&](const Content &value) { return !differIn(field, value, loser.patch.values); };
        const auto replacedItFirst = [&](qsizetype i) {
            return ancestry.descends(i, lost) && ancestry.areConcurrent(i, won);
        };
        const auto winnerSawTheValue = [&](qsizetype i) {
            return ancestry.descends(won, i) && isSame(log[i].patch.values);
        };
        if (isSame(log[won].patch.values) || isSame(record) || anyWrite(replacedItFirst))
            continue;
        if ((loser.isFirst() || isRepair(loser)) && anyWrite(winnerSawTheValue))
            continue;

        const bool isSettled =
            anyWrite([&](qsizetype i) { return isSettlement(log[i], field) && ancestry.answers(log, i, lost); });
        clashes.append({log[won].change.id, loser.change.id, isSettled});
    }
    return clashes;
}

qint64 openFlags(Connection &sql, RecordId record)
{
    return sql.value("SELECT count(*) FROM conflicts WHERE record = ? AND settled = 0", record).value_or(0);
}

template <typename... Values>
void dropUnfounded(Connection &sql, const std::string &which, const Values &...values)
{
    QList<qint64> unfounded;
    for (Rows rows = sql.query("SELECT rowid, record, winner, loser_record, loser FROM conflicts " + which, values...);
         rows.next();) {
        const auto record = records::byId(sql, rows.integer(1));
        if (!record || !record->hasText() || !changelog::revisionOf(sql, rows.integer(3), rows.integer(4))
            || !changelog::firstRevisionOf(sql, rows.integer(2)))
            unfounded.append(rows.integer(0));
    }
    if (!unfounded.isEmpty())
        sql.execute("DELETE FROM conflicts WHERE rowid IN (SELECT value FROM json_each(?))", sqlList(unfounded));
}

void settleSiblings(Connection &sql, RecordId record, const QList<Revision> &sorted)
{
    for (const Revision &revision : sorted) {
        if (isSettlement(revision, Field::Body)) {
            for (const ChangeId winner :
                 sql.column("SELECT winner FROM conflicts WHERE record = ? AND field = ?", record, siblingField())) {
                if (changelog::change(sql, winner).value_or(revision.change).stamp < revision.change.stamp)
                    sql.execute("UPDATE conflicts SET settled = 1 WHERE record = ? AND field = ? AND winner = ?",
                                record, siblingField(), winner);
            }
        }
    }
}

} // namespace

std::optional<Revision> lastOriginalWrite(const QList<Revision> &sorted, Field field)
{
    const auto found = std::find_if(sorted.crbegin(), sorted.crend(), [&](const Revision &revision) {
        return revision.patch.fields.testFlag(field) && !isRepair(revision);
    });
    return found == sorted.crend() ? std::nullopt : std::optional(*found);
}

bool wasLeftPrivate(const QList<Revision> &sorted)
{
    const auto ancestry = Ancestry::of(sorted);
    QList<qsizetype> standing;
    for (qsizetype i = 0; ancestry && i < sorted.size(); ++i) {
        if (!sorted[i].patch.fields.testFlag(Field::Private) || isRepair(sorted[i]))
            continue;
        if (sorted[i].patch.values.isPrivate)
            standing.append(i);
        else
            standing.removeIf([&](qsizetype earlier) { return ancestry->answers(sorted, i, earlier); });
    }
    return !standing.isEmpty();
}

std::optional<Content> withoutChangesUnawareOfConfirming(const QList<Revision> &sorted)
{
    const auto ancestry = isOneLine(sorted) ? std::nullopt : Ancestry::of(sorted);
    qsizetype confirming = sorted.size() - 1;
    while (confirming >= 0 && !sorted[confirming].patch.fields.testFlag(Field::Confirmed))
        --confirming;
    if (!ancestry || confirming < 0)
        return std::nullopt;
    QList<Revision> heeded = sorted;
    bool hasUnaware = false;
    for (qsizetype i = 0; i < sorted.size(); ++i) {
        if (sorted[i].change.actor.isAutomatic() && !sorted[i].isFirst() && ancestry->areConcurrent(i, confirming)) {
            heeded[i].patch = {};
            hasUnaware = true;
        }
    }
    return hasUnaware ? std::optional(foldRevisions(heeded).content) : std::nullopt;
}

qint64 flagConflicts(Connection &sql, const Record &record, const QList<Revision> &sorted)
{
    settleSiblings(sql, record.id, sorted);
    const auto ancestry = isOneLine(sorted) ? std::nullopt : Ancestry::of(sorted);
    if (!ancestry)
        return 0;

    const qint64 before = openFlags(sql, record.id);
    sql.execute("DELETE FROM conflicts WHERE record = ? AND field != ?", record.id, siblingField());
    forEachField([&](const auto &spec) {
        if (spec.merging != Merging::LaterAndFlagged)
            return;
        for (const Clash &clash : clashesIn(spec.field, record, sorted, *ancestry)) {
            sql.execute(R"(INSERT INTO conflicts(record, field, winner, loser, loser_record, settled)
                VALUES(?, ?, ?, ?, ?, ?))",
                        record.id, QString::fromLatin1(spec.name), clash.winner, clash.loser, record.id,
                        clash.isSettled);
        }
    });
    return std::max<qint64>(0, openFlags(sql, record.id) - before);
}

void dropStaleFlags(Connection &sql, RecordId record)
{
    dropUnfounded(sql, "WHERE record = ? OR loser_record = ?", record, record);
}

void extractFlags(Connection &sql)
{
    sql.execute("INSERT INTO main.conflicts SELECT * FROM live.conflicts");
    dropUnfounded(sql, "");
}

qint64 flagSiblings(Connection &sql, const Record &survivor, const Record &twin)
{
    const QList<Revision> twinLog = changelog::revisions(sql, twin);
    const QList<Revision> survivorLog = changelog::revisions(sql, survivor);
    QList<Revision> beforeMerge = survivorLog;
    beforeMerge.removeIf([&](const Revision &revision) { return isLater(revision.change, twinLog.last().change); });

    const auto own = lastOriginalWrite(beforeMerge, Field::Body);
    const auto other = lastOriginalWrite(twinLog, Field::Body);
    if (!own || !other)
        return 0;
    const QString &ownText = own->patch.values.body;
    const QString &otherText = other->patch.values.body;
    if (ownText.isEmpty() || otherText.isEmpty() || ownText == otherText)
        return 0;

    const bool twinWins = isLater(other->change, own->change);
    const qint64 before = openFlags(sql, survivor.id);
    sql.execute("INSERT OR IGNORE INTO conflicts(record, field, winner, loser, loser_record) VALUES(?, ?, ?, ?, ?)",
                survivor.id, siblingField(), (twinWins ? other : own)->change.id, (twinWins ? own : other)->change.id,
                twinWins ? survivor.id : twin.id);
    settleSiblings(sql, survivor.id, survivorLog);
    return std::max<qint64>(0, openFlags(sql, survivor.id) - before);
}

} // namespace daybook::merge

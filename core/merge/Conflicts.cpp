#include "core/merge/Conflicts.h"

#include "core/history/Label.h"
#include "core/merge/ConflictFlags.h"
#include "core/records/ChangeLog.h"
#include "core/records/FieldText.h"
#include "core/records/RecordTable.h"
#include "core/storage/Device.h"

#include <bit>

namespace daybook {
namespace {

constexpr Fields JoinableFields = Field::Title | Field::Body | Field::Tags;

struct Flag
{
    qint64 id = 0;
    RecordId record = 0;
    Field field = Field::Body;
    ChangeId winner = 0;
    ChangeId loser = 0;
    RecordId loserRecord = 0;
};

QList<Flag> unsettledFlags(Connection &sql, const Caller &caller)
{
    // The rows are rewritten when more arrives, so a conflict's id is made of what lasts: the revision that lost.
    constexpr int FieldBits = 6;
    std::map<std::tuple<qint64, QByteArray, QString, qint64>, Flag> ordered;
    for (Rows rows = sql.query("SELECT record, field, winner, loser, loser_record FROM conflicts WHERE NOT settled");
         rows.next();) {
        Flag flag{0,
                  rows.integer(0),
                  fieldNamed(rows.text(1)).value_or(Field::Body),
                  rows.integer(2),
                  rows.integer(3),
                  rows.integer(4)};
        const auto record = records::byId(sql, flag.record);
        const auto loser = flag.loserRecord == flag.record ? record : records::byId(sql, flag.loserRecord);
        const auto lost = changelog::revisionOf(sql, flag.loserRecord, flag.loser);
        const auto winner = changelog::change(sql, flag.winner);
        if (!record || !loser || !lost || !winner || !record->isLive() || !caller.sees(*record) || !caller.sees(*loser))
            continue;
        flag.id = *lost << FieldBits | std::countr_zero(unsigned(flag.field));
        ordered.insert({{-winner->stamp, record->uid.toRfc4122(), rows.text(1), flag.id}, flag});
    }
    QList<Flag> flags;
    for (const auto &[order, flag] : ordered)
        flags.append(flag);
    return flags;
}

Revision losingRevision(Connection &sql, const Flag &flag)
{
    const QList<Revision> log = changelog::revisions(sql, *records::byId(sql, flag.loserRecord));
    return *std::ranges::find(log, flag.loser, [](const Revision &revision) { return revision.change.id; });
}

} // namespace

Patch keepingBoth(Kind kind, Fields fields, const Content &first, const Content &second)
{
    const auto joined = [](const QString &a, const QString &separator, const QString &b) {
        return a.isEmpty() || b.isEmpty() ? a + b : a + separator + b;
    };
    return {fields & JoinableFields,
            {.title = joined(first.title, u" / "_s, second.title),
             .body = joined(first.body, u"\n\n---\n\n"_s, second.body),
             .tags = cleanTags(kind, first.tags + second.tags)}};
}

QString Conflict::origin(const Side &side) const
{
    if (!current.isFromThisDevice && !other.isFromThisDevice)
        return {};
    return side.isFromThisDevice ? tr("This computer") : tr("Another computer");
}

bool Conflict::canKeepBoth() const
{
    return JoinableFields.testFlag(field);
}

QString Conflict::fieldLabel() const
{
    return daybook::fieldLabel(record.kind, field);
}

Result<qint64> Conflicts::count() const
{
    return m_store.read([&](Connection &sql) -> Result<qint64> { return unsettledFlags(sql, m_caller).size(); });
}

Result<Page<Conflict>> Conflicts::list(Slice slice) const
{
    return m_store.read([&](Connection &sql) -> Result<Page<Conflict>> {
        const QList<Flag> flags = unsettledFlags(sql, m_caller);
        const QUuid here = device::known(sql);
        Page<Conflict> page{.total = flags.size()};
        for (const Flag &flag : flags.mid(slice.offset, slice.limit)) {
            const Record record = *records::byId(sql, flag.record);
            const Revision loser = losingRevision(sql, flag);
            const Change winner = *changelog::change(sql, flag.winner);
            const auto latest = merge::lastOriginalWrite(changelog::revisions(sql, record), flag.field);
            const auto side = [&](const Change &change, const Content &values) {
                return Conflict::Side{change, fieldText(sql, m_caller, m_store.clock(), flag.field, values),
                                      !here.isNull() && change.device == here};
            };
            page.items.append(
                {.id = flag.id,
                 .record = record,
                 .field = flag.field,
                 .current = side(latest && isLater(latest->change, winner) ? latest->change : winner, record),
                 .other = side(loser.change, loser.patch.values),
                 .label = fullLabel(sql, m_caller, record)});
        }
        return page;
    });
}

Result<Changed> Conflicts::settle(qint64 id, Choice choice)
{
    return m_store.write(m_caller, Action::Merge, [&](Transaction &tx) -> Result<Changed> {
        const QList<Flag> flags = unsettledFlags(tx.sql(), m_caller);
        const auto flag = std::ranges::find(flags, id, &Flag::id);
        if (flag == flags.cend())
            return Error{ErrorCode::NotFound, tr("That conflict has been settled already.")};

        if (choice == Choice::KeepBoth && !JoinableFields.testFlag(flag->field))
            return Error{ErrorCode::Invalid, tr("Only a title or a text can keep both values. Choose one.")};

        Record record = *records::byId(tx.sql(), flag->record);
        if (choice != Choice::KeepCurrent) {
            const Content other = losingRevision(tx.sql(), *flag).patch.values;
            const auto written =
                editRecord(tx, record,
                           choice == Choice::KeepBoth ? keepingBoth(record.kind, flag->field, record, other)
                                                      : Patch{flag->field, other});
            RETURN_IF_FAILED(written);
            record = written->record;
        }
        record = tx.revise(record, record.content(), record.state, flag->field);
        merge::flagConflicts(tx.sql(), record, changelog::revisions(tx.sql(), record));
        return Changed{tx.change(), 1};
    });
}

} // namespace daybook

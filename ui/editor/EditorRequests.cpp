#include "ui/editor/EditorRequests.h"

#include "core/base/Text.h"
#include "core/history/History.h"
#include "core/records/FieldText.h"
#include "core/records/Lookup.h"
#include "core/standing/Standing.h"
#include "ui/widgets/Wording.h"

namespace daybook::editorrequests {

ReadRequest<VersionSummary> versions(RecordId id)
{
    return [id](Store &store) -> Result<VersionSummary> {
        const auto all = History(store, Caller::window()).versions(id);
        RETURN_IF_FAILED(all);
        if (all->isEmpty())
            return VersionSummary{};
        return VersionSummary{all->size(), all->last().change.actor, all->first().change.actor};
    };
}

ReadRequest<QStringList> standingLines(RecordId id)
{
    return [id](Store &store) -> Result<QStringList> {
        constexpr qsizetype ShownHash = 10;
        constexpr qsizetype ShownProperties = 2'000;
        const Result<Record> record = Records(store, Caller::window()).get(id);
        RETURN_IF_FAILED(record);
        const Result<Standing> standing = Standings(store, Caller::window()).ofWhole(*record);
        RETURN_IF_FAILED(standing);
        const QString place = (record->branch + u' ' + record->commit.left(ShownHash)).simplified();
        QStringList lines = standing->lines();
        lines << wording::dotted(
            {wording::statusOf(*record),
             record->source.isEmpty() ? QString() : tr("Imported from %1").arg(oneLine(record->source, 40)),
             place.isEmpty() ? QString() : tr("Written at %1").arg(place)})
              << oneLine(membersText(record->properties).replace(u'\n', u" · "_s), ShownProperties);
        lines.removeAll(QString());
        return lines;
    };
}

ReadRequest<Totals> totals()
{
    return [](Store &store) { return Statistics(store, Caller::window()).totals(); };
}

ReadRequest<Record> record(const QUuid &uid)
{
    return [uid](Store &store) { return Lookup(store, Caller::window()).inAnyState(uid); };
}

ReadRequest<Record> recordOf(const Draft &draft)
{
    return [draft](Store &store) { return recordOfDraft(store, Caller::window(), draft); };
}

ChangeRequest<SavedDraft> save(const Draft &draft)
{
    return [draft](Store &store) { return saveDraft(store, Caller::window(), draft); };
}

} // namespace daybook::editorrequests

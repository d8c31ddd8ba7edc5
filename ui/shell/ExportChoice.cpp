#include "ui/shell/ExportChoice.h"

#include "ui/journal/TimelineList.h"
#include "ui/view/View.h"

namespace daybook {
namespace {

Result<QList<RecordId>> entriesListedBy(Store &store, const TimelineQuery &query, const std::stop_token &stop)
{
    QList<RecordId> ids;
    for (TimelineSpan span{.count = 1'000};;) {
        const auto list = readTimeline(store, query, span, stop);
        RETURN_IF_FAILED(list);
        for (const TimelineRow &row : list->rows)
            ids.append(row.id);
        if (!list->hasMore || list->rows.isEmpty())
            return ids;
        if (list->isRanked)
            span.offset = ids.size();
        else
            span.before = list->rows.last().key;
    }
}

} // namespace

RecordFinder exportChoiceIn(const View &view)
{
    QList<RecordId> selection = view.selectedRecords();
    if (const auto *timeline = view.findChild<TimelineList *>()) {
        const TimelineQuery query = static_cast<const TimelineModel *>(timeline->model())->query();
        // The journal always has one entry selected, so only several are a choice.
        if (const QList<TimelineRow> rows = timeline->selectedRows(); rows.size() > 1) {
            for (const TimelineRow &row : rows)
                selection.append(row.id);
        } else if (query.filter != EntryFilter{.anyTag = query.filter.anyTag}) {
            return [query](Store &store, const std::stop_token &stop) { return entriesListedBy(store, query, stop); };
        }
    }
    return [selection](Store &, const std::stop_token &) -> Result<QList<RecordId>> { return selection; };
}

} // namespace daybook

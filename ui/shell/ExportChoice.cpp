#include "ui/shell/ExportChoice.h"

#include "ui/journal/JournalRequests.h"
#include "ui/journal/TimelineList.h"
#include "ui/shell/ShellRequests.h"
#include "ui/view/View.h"

namespace daybook {

SlowRequest<QList<RecordId>> exportChoiceIn(const View &view)
{
    QList<RecordId> selection = view.selectedRecords();
    if (const auto *timeline = view.findChild<TimelineList *>()) {
        const TimelineQuery query = static_cast<const TimelineModel *>(timeline->model())->query();
        // The journal always has one entry selected, so only several are a choice.
        if (const QList<TimelineRow> rows = timeline->selectedRows(); rows.size() > 1) {
            for (const TimelineRow &row : rows)
                selection.append(row.id);
        } else if (query.filter != EntryFilter{.anyTag = query.filter.anyTag}) {
            return journalrequests::allListedBy(query);
        }
    }
    return shellrequests::given(selection);
}

} // namespace daybook

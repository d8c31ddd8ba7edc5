#include "ui/lists/ListRequests.h"
#include "core/base/Folding.h"
#include "core/base/Text.h"
#include "core/journal/Journal.h"
#include "core/search/Search.h"
#include "ui/widgets/TimeLabels.h"
#include "ui/widgets/Wording.h"

namespace daybook::listrequests {

ReadRequest<QList<Row>> candidates(const QString &text, std::optional<Kind> kind)
{
    return [text, kind](Store &store, const std::stop_token &stop) -> Result<QList<Row>> {
        constexpr qint64 MostEach = 30;
        const Search search(store, Caller::window(), stop);
        const auto entries = search.entries({.query = text}, {.limit = MostEach});
        RETURN_IF_FAILED(entries);
        QList<Record> found = entries->entries;
        for (const Kind other : {Kind::Memory, Kind::Note}) {
            if (!kind && !text.isEmpty())
                found += search.matching(other, text, MostEach).value_or(QList<Record>());
        }
        const QString typed = folded(text);
        std::ranges::stable_partition(found, [&](const Record &each) {
            return QString::number(each.number) == text || folded(each.label().left(300)).contains(typed);
        });
        QList<Row> rows;
        for (const Record &record : std::as_const(found)) {
            rows.append({.key = record.id,
                         .icon = record.kind == Kind::Entry  ? Icon::Journal
                                 : record.kind == Kind::Note ? Icon::Notes
                                                             : Icon::Memories,
                         .title = oneLine(record.label(), 200),
                         .project = record.project,
                         .detail = wording::nameOf(record),
                         .time = timelabels::shortDate(store.clock().local(record.createdAt).date(), store.clock()),
                         .isPrivate = record.isHidden});
        }
        return rows;
    };
}

ChangeRequest<Changed> markReplaced(const QList<RecordId> &ids, RecordId successor)
{
    return [ids, successor](Store &store) { return Journal(store, Caller::window()).markReplaced(ids, successor); };
}

ChangeRequest<Changed> setFlag(const QList<RecordId> &ids, bool Content::*flag, bool isOn)
{
    return [ids, flag, isOn](Store &store) -> Result<Changed> {
        return Records(store, Caller::window()).editEach(ids, [&](const Record &) { return Patch().set(flag, isOn); });
    };
}

} // namespace daybook::listrequests

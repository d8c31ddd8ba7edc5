#include "core/history/Label.h"

#include "core/base/Text.h"
#include "core/records/Suggestion.h"
#include "core/records/TreeShape.h"

namespace daybook {

QString fullLabel(Connection &sql, const Caller &caller, const Record &record)
{
    constexpr qsizetype LongestLabel = 120;
    constexpr qsizetype LongestAncestor = 40;
    const QString label = oneLine(record.label(), LongestLabel);
    if (label.isEmpty())
        return label;
    QStringList path;
    for (const Record &ancestor : tree::ancestors(sql, record)) {
        if (!caller.sees(ancestor) || !ancestor.hasText())
            return label;
        path.append(oneLine(ancestor.title, LongestAncestor));
    }
    // A suggestion goes by the name of the record that it is for.
    if (record.otherKind != Suggestion::KindName || path.isEmpty())
        path << label;
    return path.join(u" › "_s);
}

} // namespace daybook

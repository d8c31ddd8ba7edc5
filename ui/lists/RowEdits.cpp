#include "ui/lists/RowEdits.h"

#include <QHash>

#include <algorithm>

namespace daybook {
namespace {

QList<RowEdits::Run> runsNotKept(const std::vector<bool> &isKept)
{
    QList<RowEdits::Run> runs;
    for (int row = 0; row < std::ssize(isKept); ++row) {
        if (isKept[row])
            continue;
        if (runs.isEmpty() || runs.last().last() != row - 1)
            runs.append({row, 0});
        ++runs.last().count;
    }
    return runs;
}

} // namespace

RowEdits RowEdits::between(const QList<qint64> &before, const QList<qint64> &after, qsizetype mostRuns)
{
    if (before == after)
        return {};
    QHash<qint64, int> newRows;
    newRows.reserve(after.size());
    for (int row = 0; row < after.size(); ++row)
        newRows.insert(after[row], row);

    // The rows to keep are a longest run of old rows whose new places ascend.
    std::vector<int> target(before.size());
    std::vector<int> previous(before.size(), -1);
    std::vector<int> ends;
    for (int row = 0; row < before.size(); ++row) {
        target[row] = newRows.value(before[row], -1);
        if (target[row] < 0)
            continue;
        const auto end = std::ranges::lower_bound(ends, target[row], {}, [&](int old) { return target[old]; });
        if (end != ends.begin())
            previous[row] = *(end - 1);
        if (end == ends.end())
            ends.push_back(row);
        else
            *end = row;
    }
    std::vector<bool> keptBefore(before.size());
    std::vector<bool> keptAfter(after.size());
    for (int row = ends.empty() ? -1 : ends.back(); row >= 0; row = previous[row]) {
        keptBefore[row] = true;
        keptAfter[target[row]] = true;
    }

    RowEdits edits{runsNotKept(keptBefore), runsNotKept(keptAfter)};
    if (edits.removals.size() + edits.insertions.size() > mostRuns)
        return {{{0, int(before.size())}}, {{0, int(after.size())}}};
    std::ranges::reverse(edits.removals);
    return edits;
}

} // namespace daybook

#include "core/records/Revision.h"

#include "core/records/SetMerge.h"

#include <QSet>

namespace daybook {

bool isLater(const Change &a, const Change &b)
{
    return a.stamp != b.stamp ? a.stamp > b.stamp : a.uid.toRfc4122() > b.uid.toRfc4122();
}

void sortRevisions(QList<Revision> &revisions)
{
    std::ranges::sort(revisions, [](const Revision &a, const Revision &b) {
        return a.isFirst() != b.isFirst() ? a.isFirst() : isLater(b.change, a.change);
    });
}

QList<const Revision *> headRevisions(const QList<Revision> &sorted)
{
    QSet<QUuid> replaced;
    for (const Revision &revision : sorted) {
        for (const QUuid &parent : revision.parents)
            replaced.insert(parent);
    }
    QList<const Revision *> heads;
    for (const Revision &revision : sorted) {
        if (revision.isFirst() ? replaced.isEmpty() : !replaced.contains(revision.change.uid))
            heads.append(&revision);
    }
    return heads;
}

bool isOneLine(const QList<Revision> &sorted)
{
    for (qsizetype i = 1; i < sorted.size(); ++i) {
        if (!sorted[i].parents.contains(sorted[i - 1].change.uid))
            return false;
    }
    return true;
}

Version foldRevisions(const QList<Revision> &sorted)
{
    if (std::ranges::any_of(sorted, [](const Revision &revision) { return revision.state == State::Purged; }))
        return {{}, State::Purged};
    if (sorted.isEmpty() || !sorted.front().isFirst())
        return {};

    Version version{{}, sorted.back().state};
    for (const Revision &revision : sorted)
        version.content = revision.patch.appliedTo(version.content);
    if (!isOneLine(sorted))
        mergeSets(sorted, version.content);
    for (const Revision *head : headRevisions(sorted))
        version.state = std::min(version.state, head->state); // Live, then Trashed, then Retracted.
    return version;
}

} // namespace daybook

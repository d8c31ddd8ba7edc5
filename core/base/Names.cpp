#include "core/base/Names.h"

#include "core/base/Folding.h"

#include <algorithm>

namespace daybook {
namespace {

QString composed(const QString &text)
{
    return text.normalized(QString::NormalizationForm_C);
}

} // namespace

QString tagKey(QStringView tag)
{
    tag = tag.trimmed();
    if (tag.size() > 1 && tag.front() == u'#' && tag[1].isLetter())
        tag = tag.sliced(1);
    // Every search by tag and every count of tags asks, mostly about text that has nothing to compose.
    const bool isPlain = std::ranges::all_of(tag, [](QChar unit) { return unit.unicode() < 0x80; });
    return isPlain ? folded(tag) : folded(composed(tag.toString()));
}

QString projectKey(const QString &project)
{
    return composed(project).toCaseFolded();
}

QString memoryNameKey(const QString &name)
{
    return composed(name);
}

bool isSameProject(const QString &a, const QString &b)
{
    return a == b || projectKey(a) == projectKey(b);
}

bool containsProject(const QStringList &projects, const QString &project)
{
    return std::ranges::any_of(projects, [&project](const QString &each) { return isSameProject(each, project); });
}

} // namespace daybook

#include "ui/widgets/ProjectChoice.h"

#include "core/base/Names.h"
#include "core/base/Text.h"

namespace daybook {

ProjectChoice::ProjectChoice(const QString &firstItem, const char *name)
{
    setObjectName(QLatin1StringView(name));
    setAccessibleName(daybook::tr("Project"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(14);
    addItem(firstItem);
}

void ProjectChoice::offer(const QStringList &projects)
{
    if (std::exchange(m_offered, projects) == projects)
        return;
    const QString chosen = project();
    while (count() > 1)
        removeItem(count() - 1);
    for (const QString &each : projects)
        addItem(oneLine(each, 60), each);
    choose(chosen);
}

void ProjectChoice::choose(const QString &project)
{
    int index = 0;
    while (index < count() && !isSameProject(itemData(index).toString(), project))
        ++index;
    if (index == count())
        addItem(oneLine(project, 60), project);
    setCurrentIndex(index);
}

} // namespace daybook

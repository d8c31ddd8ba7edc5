#include "ui/journal/FilterMenu.h"

#include "ui/theme/Icons.h"

namespace daybook {
namespace {

struct ConditionInfo
{
    const char *text;
    const char *label;
};

/// Those of one prefix stand together.
constexpr std::array Conditions{
    ConditionInfo{"is:pinned", QT_TRANSLATE_NOOP("daybook", "Pinned")},
    ConditionInfo{"is:private", QT_TRANSLATE_NOOP("daybook", "Private")},
    ConditionInfo{"is:open", QT_TRANSLATE_NOOP("daybook", "To do")},
    ConditionInfo{"is:confirmed", QT_TRANSLATE_NOOP("daybook", "Confirmed")},
    ConditionInfo{"is:replaced", QT_TRANSLATE_NOOP("daybook", "Replaced")},
    ConditionInfo{"by:me", QT_TRANSLATE_NOOP("daybook", "Written by you")},
    ConditionInfo{"by:agent", QT_TRANSLATE_NOOP("daybook", "Written by an agent")},
    ConditionInfo{"source:git", QT_TRANSLATE_NOOP("daybook", "Commits")},
    ConditionInfo{"source:conversation", QT_TRANSLATE_NOOP("daybook", "Past conversations")},
};

/// A record has only one author or source.
bool isOrigin(const QString &condition)
{
    return !condition.startsWith(u"is:");
}

} // namespace

QString conditionLabel(const QString &condition)
{
    const auto *found = std::ranges::find(Conditions, condition,
                                          [](const ConditionInfo &each) { return QString::fromLatin1(each.text); });
    return found == Conditions.end() ? condition : tr(found->label);
}

FilterMenu::FilterMenu(QWidget *parent) : QMenu(tr("Fi&lter"), parent)
{
    setIcon(theme::icon(Icon::Filter));
    for (const ConditionInfo &info : Conditions) {
        const QString condition = QString::fromLatin1(info.text);
        if (!actions().isEmpty() && isOrigin(condition) != isOrigin(actions().last()->objectName()))
            addSeparator();
        QAction *action = addAction(conditionLabel(condition));
        action->setObjectName(condition);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, condition](bool isOn) {
            TimelineQuery query = m_query;
            query.conditions.removeIf(
                [&](const QString &other) { return other == condition || (isOrigin(other) && isOrigin(condition)); });
            if (isOn)
                query.conditions << condition;
            query.before.reset();
            emit queryEdited(query);
        });
    }
    addSeparator();
    m_save = addAction(tr("Keep This Search in the Sidebar"));
    m_save->setObjectName(u"saveSearchAction"_s);
    m_save->setCheckable(true);
    connect(m_save, &QAction::triggered, this, [this](bool isOn) {
        QStringList searches = m_saved;
        searches.removeAll(m_query.asTyped());
        setSavedSearches(isOn ? searches << m_query.asTyped() : searches);
    });
}

void FilterMenu::showQuery(const TimelineQuery &query)
{
    m_query = query;
    for (QAction *action : actions())
        action->setChecked(query.conditions.contains(action->objectName()));
    m_save->setEnabled(!query.asTyped().isEmpty());
    m_save->setChecked(m_saved.contains(query.asTyped()));
}

void FilterMenu::setSavedSearches(const QStringList &searches)
{
    m_saved = searches;
    showQuery(m_query);
    emit savedSearchesChanged(searches);
}

} // namespace daybook

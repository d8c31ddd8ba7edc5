#pragma once

#include <QComboBox>

namespace daybook {

/// Chooses one of the projects, or the first item, which stands for none in particular.
class ProjectChoice final : public QComboBox
{
public:
    ProjectChoice(const QString &firstItem, const char *name);

    /// Keeps what is chosen, even if it is not among them.
    void offer(const QStringList &projects);
    /// Empty for the first item.
    QString project() const { return currentData().toString(); }
    void choose(const QString &project);

private:
    QStringList m_offered;
};

} // namespace daybook

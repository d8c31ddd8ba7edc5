#pragma once

#include "ui/theme/Icons.h"

#include <QListView>

namespace daybook {

struct SidebarRow
{
    enum class Type { Page, Heading, Search, Project, Tag, MoreProjects, MoreTags };

    Type type = Type::Page;
    QString text;
    Icon icon = Icon::Tag;
    qint64 count = 0; ///< Zero is not shown.
    bool isOn = false;
    bool isBadge = false; ///< The count calls for attention.

    bool operator==(const SidebarRow &) const = default;
};

/// Rows that act like buttons: a click, Enter or Space triggers one, and the owner says which are on.
class SidebarList : public QListView
{
    Q_OBJECT

public:
    SidebarList(const QString &accessibleName, const char *name, QWidget *parent = nullptr);

    /// Keeps the scroll position.
    void setRows(const QList<SidebarRow> &rows);
    const SidebarRow &rowAt(const QModelIndex &index) const;

signals:
    void triggered(const QModelIndex &index);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    class Model;
    class Delegate;

    Model *m_model;
};

} // namespace daybook

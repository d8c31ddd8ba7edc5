#pragma once

#include "ui/shell/PageId.h"

#include <QMap>
#include <QWidget>

class QHBoxLayout;

namespace daybook {

class Segments;

/// Above the pages of a group, the way to its others. It is hidden above any other page.
class PageTabs final : public QWidget
{
    Q_OBJECT

public:
    explicit PageTabs(QWidget *parent = nullptr);

    void showPage(PageId page);
    void showWaiting(qint64 count);

signals:
    void pageRequested(daybook::PageId page);

private:
    struct Group
    {
        QList<PageId> pages;
        Segments *tabs = nullptr;
    };

    QHBoxLayout *m_row;
    QMap<QLatin1StringView, Group> m_groups;
};

} // namespace daybook

#include "ui/shell/PageTabs.h"

#include "core/base/Strings.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Segments.h"

namespace daybook {

PageTabs::PageTabs(QWidget *parent) : QWidget(parent), m_row(controls::row(nullptr, space::M))
{
    for (const PageInfo &page : AllPages) {
        if (page.group)
            m_groups[page.rowTitle()].pages.append(page.id);
    }
    for (Group &group : m_groups) {
        QStringList titles;
        for (const PageId page : std::as_const(group.pages))
            titles << daybook::tr(infoOf(page).title);
        group.tabs = new Segments(titles, daybook::tr(infoOf(group.pages.first()).group), "pageTabs");
        m_row->addWidget(group.tabs);
        connect(group.tabs, &Segments::currentChanged, this,
                [this, pages = group.pages](int tab) { emit pageRequested(pages[tab]); });
    }
    m_row->addStretch();
    QVBoxLayout *column = controls::column(this, 0, 0);
    column->addLayout(m_row);
    column->addWidget(controls::divider());
}

void PageTabs::showPage(PageId page)
{
    for (const Group &group : std::as_const(m_groups)) {
        const QSignalBlocker showing(group.tabs);
        group.tabs->setVisible(group.pages.contains(page));
        group.tabs->setCurrent(int(group.pages.indexOf(page)));
    }
    setVisible(infoOf(page).group != nullptr);
}

void PageTabs::showWaiting(qint64 count)
{
    const PageInfo &review = infoOf(PageId::Review);
    const Group group = m_groups.value(review.rowTitle());
    const QString title = daybook::tr(review.title);
    group.tabs->rename(int(group.pages.indexOf(review.id)),
                       count == 0 ? title : u"%1  %2"_s.arg(title, QLocale().toString(count)));
}

} // namespace daybook

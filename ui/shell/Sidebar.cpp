#include "ui/shell/Sidebar.h"

#include "core/base/Names.h"
#include "ui/shell/SidebarList.h"
#include "ui/widgets/Controls.h"

#include <QMenu>

namespace daybook {
namespace {

using RowType = SidebarRow::Type;

struct FacetSection
{
    QString heading;
    RowType type;
    RowType moreType;
    qsizetype fewest; ///< How many to show until all are asked for.
    bool showsAll;
};

bool isSameTag(const QString &a, const QString &b)
{
    return tagKey(a) == tagKey(b);
}

void appendFacets(QList<SidebarRow> &rows, const FacetSection &section, const QList<NamedCount> &counts,
                  const std::function<bool(const QString &)> &isOn)
{
    if (counts.isEmpty())
        return;
    rows.append({RowType::Heading, section.heading});
    const bool isLong = counts.size() > section.fewest + 1;
    for (qsizetype i = 0; i < counts.size(); ++i) {
        const bool on = isOn(counts[i].name);
        if (on || !isLong || section.showsAll || i < section.fewest)
            rows.append({section.type, counts[i].name, on ? Icon::Check : Icon::Tag, counts[i].count, on});
    }
    if (isLong && section.showsAll)
        rows.append({section.moreType, tr("Show fewer"), Icon::ChevronUp});
    else if (isLong)
        rows.append({section.moreType, tr("Show all %1").arg(counts.size()), Icon::ChevronDown});
}

} // namespace

Sidebar::Sidebar(QWidget *parent)
    : QWidget(parent),
      m_pages(new SidebarList(tr("Pages"), "pageList")),
      m_facets(new SidebarList(tr("Projects and tags"), "facetList"))
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::AlternateBase);
    setMinimumWidth(150);
    showPages();
    m_pages->setFixedHeight(m_pages->sizeHintForRow(0) * int(AllPages.size()));
    m_pages->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_facets->setContextMenuPolicy(Qt::CustomContextMenu);

    auto *column = controls::column(this, 0, space::XS);
    column->addSpacing(space::M);
    column->addWidget(m_pages);
    column->addWidget(m_facets, 1);

    connect(m_pages, &SidebarList::triggered, this,
            [this](const QModelIndex &index) { emit pageRequested(PageId(index.row())); });
    connect(m_facets, &SidebarList::triggered, this, &Sidebar::trigger);
    connect(m_facets, &QWidget::customContextMenuRequested, this, &Sidebar::showMenu);
}

void Sidebar::showPage(PageId page)
{
    m_page = page;
    showPages();
    showFacets();
}

void Sidebar::showOverview(const Overview &overview)
{
    m_overview = overview;
    showPages();
    showFacets();
}

void Sidebar::showFilter(const EntryFilter &filter)
{
    m_filter = filter;
    showFacets();
}

void Sidebar::showPages()
{
    QList<SidebarRow> rows;
    for (const PageInfo &page : AllPages)
        rows.append({RowType::Page, daybook::tr(page.title), page.icon, 0, page.id == m_page});
    rows[qsizetype(PageId::Notes)].count = m_overview.totals.notes;
    rows[qsizetype(PageId::Activity)].count = m_page == PageId::Activity ? 0 : m_overview.unseen;
    rows[qsizetype(PageId::Activity)].isBadge = true;
    m_pages->setRows(rows);
}

void Sidebar::showFacets()
{
    const EntryFilter shown = m_page == PageId::Journal ? m_filter : EntryFilter();
    QList<SidebarRow> rows;
    appendFacets(rows, {tr("Projects"), RowType::Project, RowType::MoreProjects, 6, m_showsAllProjects},
                 m_overview.totals.projects,
                 [&](const QString &project) { return shown.project && isSameProject(*shown.project, project); });
    appendFacets(rows, {tr("Tags"), RowType::Tag, RowType::MoreTags, 8, m_showsAllTags}, m_overview.totals.tags,
                 [&](const QString &tag) {
                     return std::ranges::any_of(shown.tags, [&](const QString &on) { return isSameTag(on, tag); });
                 });
    m_facets->setRows(rows);
}

void Sidebar::trigger(const QModelIndex &index)
{
    const SidebarRow row = m_facets->rowAt(index);
    if (row.type == RowType::Heading)
        return;
    if (row.type == RowType::MoreProjects || row.type == RowType::MoreTags) {
        bool &showsAll = row.type == RowType::MoreProjects ? m_showsAllProjects : m_showsAllTags;
        showsAll = !showsAll;
        return showFacets();
    }

    EntryFilter filter = m_page == PageId::Journal ? m_filter : EntryFilter();
    if (row.type == RowType::Project)
        filter.project = row.isOn ? std::nullopt : std::optional(row.text);
    else if (row.isOn)
        filter.tags.removeIf([&](const QString &tag) { return isSameTag(tag, row.text); });
    else
        filter.tags.append(row.text);
    emit filterRequested(filter);
}

void Sidebar::showMenu(const QPoint &position)
{
    const QModelIndex index = m_facets->indexAt(position);
    const SidebarRow row = index.isValid() ? m_facets->rowAt(index) : SidebarRow();
    if (row.type != RowType::Project && row.type != RowType::Tag)
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(theme::icon(Icon::Edit), tr("Rename or Merge…"), this, [this, row] {
        if (row.type == RowType::Project)
            emit renameProjectRequested(row.text);
        else
            emit renameTagRequested(row.text);
    });
    if (row.type == RowType::Project) {
        menu->addAction(theme::icon(Icon::Trash), tr("Delete Its Entries"), this,
                        [this, row] { emit removeProjectRequested(row.text); });
    }
    menu->popup(m_facets->viewport()->mapToGlobal(position));
}

} // namespace daybook

#include "ui/shell/Sidebar.h"

#include "core/base/Names.h"
#include "ui/shell/SidebarList.h"
#include "ui/widgets/Controls.h"

#include <QEvent>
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
    for (const PageInfo &page : AllPages) {
        if (m_rowPages.isEmpty() || infoOf(m_rowPages.last()).rowTitle() != page.rowTitle())
            m_rowPages.append(page.id);
    }
    showPages();
    m_pages->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_facets->setContextMenuPolicy(Qt::CustomContextMenu);

    auto *column = controls::column(this, 0, space::XS);
    column->addSpacing(space::M);
    column->addWidget(m_pages);
    column->addWidget(m_facets, 1);

    connect(m_pages, &SidebarList::triggered, this,
            [this](const QModelIndex &index) { emit pageRequested(m_rowPages[index.row()]); });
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

void Sidebar::showSavedSearches(const QStringList &searches)
{
    m_savedSearches = searches;
    showFacets();
}

void Sidebar::changeEvent(QEvent *event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        showPages();
}

void Sidebar::showPages()
{
    QList<SidebarRow> rows;
    for (PageId &page : m_rowPages) {
        const QLatin1StringView title = infoOf(page).rowTitle();
        const PageInfo &first = *std::ranges::find(AllPages, title, &PageInfo::rowTitle);
        page = infoOf(m_page).rowTitle() == title ? m_page : page;
        const qint64 count = first.id == PageId::Notes                        ? m_overview.totals.notes
                             : first.id == PageId::Conversations              ? m_overview.waiting
                             : first.id == PageId::Activity && m_page != page ? m_overview.unseen
                                                                              : 0;
        rows.append(
            {RowType::Page, daybook::tr(title.data()), first.icon, count, page == m_page, first.id != PageId::Notes});
    }
    m_pages->setRows(rows);
    m_pages->setFixedHeight(m_pages->sizeHintForRow(0) * int(rows.size()));
}

void Sidebar::showFacets()
{
    const EntryFilter shown = m_page == PageId::Journal ? m_filter : EntryFilter();
    QList<SidebarRow> rows;
    if (!m_savedSearches.isEmpty())
        rows.append({RowType::Heading, tr("Saved searches")});
    for (const QString &search : std::as_const(m_savedSearches))
        rows.append({RowType::Search, search, Icon::Search, 0, shown.query == search});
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
    if (row.type == RowType::Search)
        filter = {.query = row.isOn ? QString() : row.text};
    else if (row.type == RowType::Project)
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
    if (row.type != RowType::Project && row.type != RowType::Tag && row.type != RowType::Search)
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (row.type == RowType::Search) {
        menu->addAction(theme::icon(Icon::Close), tr("Remove from the Sidebar"), this, [this, row] {
            QStringList rest = m_savedSearches;
            rest.removeAll(row.text);
            emit savedSearchesEdited(rest);
        });
    } else {
        menu->addAction(theme::icon(Icon::Edit), tr("Rename or Merge…"), this, [this, row] {
            if (row.type == RowType::Project)
                emit renameProjectRequested(row.text);
            else
                emit renameTagRequested(row.text);
        });
    }
    if (row.type == RowType::Project) {
        menu->addAction(theme::icon(Icon::Trash), tr("Delete Its Entries"), this,
                        [this, row] { emit removeProjectRequested(row.text); });
    }
    menu->popup(m_facets->viewport()->mapToGlobal(position));
}

} // namespace daybook

#include "ui/activity/ActivityView.h"

#include "ui/activity/ActivityRequests.h"
#include "ui/detail/DetailPane.h"
#include "ui/lists/RowList.h"
#include "ui/view/Reverting.h"
#include "ui/widgets/Debouncer.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/Keys.h"
#include "ui/widgets/PageParts.h"
#include "ui/widgets/Segments.h"
#include "ui/widgets/Wording.h"

#include <QComboBox>
#include <QHideEvent>
#include <QLineEdit>
#include <QStackedLayout>

namespace daybook {

ActivityView::ActivityView(AsyncStore &store, QWidget *parent)
    : View(store, parent),
      m_back(controls::iconButton(Icon::ChevronLeft, tr("Back to all activity"), "backToActivity")),
      m_title(page::title({})),
      m_whose(new Segments({tr("Everyone"), tr("Agents")}, tr("Whose changes"), "whoseChanges")),
      m_search(controls::searchField(tr("Search the activity"), "activitySearch")),
      m_list(new RowList(tr("Changes"), "changeList")),
      m_pane(new DetailPane),
      m_revert(page::command(m_list, tr("&Revert"), "revertAction", Icon::Undo, u"Ctrl+R"_s)),
      m_restore(page::command(m_list, tr("&Restore This Version"), "restoreVersionAction", Icon::Undo, u"Ctrl+R"_s)),
      m_open(page::action(m_list, tr("&Open"), "openAction", Icon::Eye, Qt::Key_Return)),
      m_versions(page::command(m_list, tr("All &Versions"), "versionsAction", Icon::History, keys::history())),
      m_pages(new QStackedLayout(this))
{
    m_pane->addButton(m_revert, tr("Revert"), "revert", controls::Emphasis::Primary);
    m_pane->addButton(m_restore, tr("Restore this version"), "restoreVersion", controls::Emphasis::Primary);
    m_pane->addButton(m_open, tr("Open"), "openRecord");
    m_pane->addButton(m_versions, tr("All versions"), "allVersions");

    m_splitter = controls::splitter(buildListPane(), m_pane, page::ListWidth);
    m_pages->addWidget(m_splitter);
    m_pages->addWidget(new EmptyState(Icon::Activity, tr("No activity yet"),
                                      tr("Whatever you or Claude add, change or remove is listed here, with what it "
                                         "said before and a way to revert it.")));
    switchTo(Feed::Subject::Changes);
    setFocusProxy(m_list);
    connectActions();
}

QWidget *ActivityView::buildListPane()
{
    m_filters = buildFilters();
    QHBoxLayout *heading = controls::row(nullptr, 0, space::XS);
    heading->setContentsMargins(space::S + space::M, space::L, space::M, 0);
    heading->addWidget(m_back);
    heading->addWidget(m_title, 1);
    heading->addWidget(m_whose);
    auto *pane = new QWidget;
    QVBoxLayout *layout = controls::column(pane, 0, 0);
    layout->addLayout(heading);
    layout->addWidget(m_filters);
    layout->addWidget(m_list, 1);
    return pane;
}

QWidget *ActivityView::buildFilters()
{
    auto *kinds = new QComboBox;
    kinds->setObjectName(u"activityKind"_s);
    kinds->setAccessibleName(tr("What was done"));
    kinds->addItems({tr("All"), tr("Additions"), tr("Edits"), tr("Removals"), tr("Imports"), tr("Reverts")});
    auto *pause = new Debouncer(150ms, this);
    const auto narrow = [this, kinds] {
        const QList<QList<Action>> actions{{},
                                           {Action::Add},
                                           {Action::Edit, Action::Move},
                                           {Action::Remove, Action::Purge},
                                           {Action::Import, Action::Adopt, Action::Merge},
                                           {Action::Undo, Action::Restore}};
        m_feed.search = m_search->text().trimmed();
        m_feed.actions = actions[kinds->currentIndex()];
        switchTo(Feed::Subject::Changes);
        reload();
    };
    connect(m_search, &QLineEdit::textChanged, pause, &Debouncer::poke);
    connect(m_search, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
    connect(m_list, &RowList::typed, this, [this](const QString &text) {
        if (focusSearch())
            m_search->insert(text);
    });
    connect(pause, &Debouncer::timeout, this, narrow);
    connect(kinds, &QComboBox::currentIndexChanged, this, narrow);

    auto *filters = new QWidget;
    QHBoxLayout *row = controls::row(filters, 0, space::XS);
    row->setContentsMargins(space::M, space::S, space::M, 0);
    row->addWidget(m_search, 1);
    row->addWidget(kinds);
    return filters;
}

bool ActivityView::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
    return m_search->isVisible();
}

void ActivityView::connectActions()
{
    connect(m_back, &QToolButton::clicked, this, [this] { goTo(Feed::Subject::Changes); });
    connect(m_versions, &QAction::triggered, this, [this] { goTo(Feed::Subject::Versions, m_item.record); });
    connect(m_whose, &Segments::currentChanged, this, [this](int choice) {
        m_feed.isAgentsOnly = choice == 1;
        switchTo(Feed::Subject::Changes);
        reload();
    });
    connect(&m_list->rows(), &RowModel::moreWanted, this, &ActivityView::reload);
    connect(m_list, &RowList::picked, this, &ActivityView::loadItem);
    connect(m_list, &RowList::doubleClicked, m_open, &QAction::trigger);
    connect(m_pane, &DetailPane::recordChosen, this, &View::recordRequested);
    connect(m_open, &QAction::triggered, this, [this] { emit recordRequested(m_item.record); });
    connect(m_revert, &QAction::triggered, this, [this] { revertChanges(store(), this, m_list->selectedKeys()); });
    connect(m_restore, &QAction::triggered, this, [this] {
        store().runUndoable(tr("Restored a version"),
                            activityrequests::restoreVersion(m_item.record, *m_item.restoring));
    });
}

QVariantMap ActivityView::saveState() const
{
    const ChangeId selected =
        m_feed.subject == Feed::Subject::Changes && m_list->selectedKey() != 0 ? m_list->selectedKey() : m_lastChange;
    return {{u"splitter"_s, m_splitter->saveState()}, {u"seenUpTo"_s, m_shownUpTo}, {u"selected"_s, selected}};
}

void ActivityView::restoreState(const QVariantMap &state)
{
    m_splitter->restoreState(state.value(u"splitter"_s).toByteArray());
    m_feed.seenUpTo = m_shownUpTo = state.value(u"seenUpTo"_s).toLongLong();
    m_lastChange = state.value(u"selected"_s).toLongLong();
}

void ActivityView::reveal(const Record &record)
{
    goTo(Feed::Subject::Versions, record.id);
}

void ActivityView::goTo(Feed::Subject subject, RecordId record)
{
    switchTo(subject, record);
    m_list->setFocus();
    reload();
}

void ActivityView::hideEvent(QHideEvent *event)
{
    View::hideEvent(event);
    if (event->spontaneous())
        return;
    // Whoever comes back by the sidebar wants the activity, not the record that they once looked at.
    if (m_feed.subject != Feed::Subject::Changes)
        switchTo(Feed::Subject::Changes);
    m_feed.seenUpTo = m_shownUpTo;
    reload();
}

void ActivityView::switchTo(Feed::Subject subject, RecordId record)
{
    if (m_feed.subject == Feed::Subject::Changes)
        m_lastChange = m_list->selectedKey();
    m_listing.cancel();
    m_detailing.cancel();
    m_list->setRows({});
    m_list->rows().clear();
    m_feed.subject = subject;
    m_feed.record = record;
    showItem({});

    const QStringList titles{tr("Activity"), tr("Versions")};
    m_title->setText(titles[int(subject)]);
    m_back->setVisible(subject != Feed::Subject::Changes);
    m_whose->setVisible(subject == Feed::Subject::Changes);
    m_filters->setVisible(subject == Feed::Subject::Changes);
    m_list->setSelectionMode(subject == Feed::Subject::Changes ? RowList::ExtendedSelection : RowList::SingleSelection);
}

void ActivityView::reload()
{
    store().run(m_listing, this, activityrequests::listing(m_feed, m_list->rows().limit()),
                [this](const Feed::Listing &listing) { present(listing); });
}

void ActivityView::present(const Feed::Listing &listing)
{
    const bool isAll = m_feed.subject == Feed::Subject::Changes;
    if (listing.rows.isEmpty() && !isAll) {
        switchTo(Feed::Subject::Changes);
        return reload();
    }
    if (isAll && isVisible())
        m_shownUpTo = listing.latest;
    m_pages->setCurrentIndex(listing.rows.isEmpty() && !m_feed.isNarrowed() ? 1 : 0);
    m_list->setRows(listing.rows, listing.hasMore);
    m_list->ensureSelection(isAll ? m_lastChange : 0);
    loadItem();
    if (listing.rows.isEmpty())
        m_pane->setDetail({.title = tr("Nothing matches"), .subtitle = tr("Try loosening a filter.")});
}

void ActivityView::loadItem()
{
    const qint64 key = m_list->selectedKey();
    if (key == 0) {
        m_detailing.cancel();
        return showItem({});
    }
    if (const qsizetype count = m_list->selectedKeys().size(); count > 1) {
        m_detailing.cancel();
        const QString title = tr("%1 selected").arg(wording::quantity(count, tr("%1 change"), tr("%1 changes")));
        return showItem({.key = key,
                         .detail = {title, tr("Reverting them is one change, and can be undone.")},
                         .isRevertible = true});
    }
    store().run(m_detailing, this, activityrequests::item(m_feed, key), [this](const Result<Feed::Item> &item) {
        showItem(item.value_or(Feed::Item()));
        if (!item && item.error().code != ErrorCode::NotFound)
            store().report(item.error());
    });
}

void ActivityView::showItem(const Feed::Item &item)
{
    m_item = item;
    m_pane->setDetail(item.detail);
    const auto shows = [&](Feed::Subject subject) { return item.key != 0 && m_feed.subject == subject; };
    m_revert->setVisible(shows(Feed::Subject::Changes));
    m_revert->setEnabled(item.isRevertible);
    m_restore->setVisible(shows(Feed::Subject::Versions));
    m_restore->setEnabled(item.restoring.has_value());
    m_open->setVisible(item.record != 0);
    m_open->setEnabled(item.record != 0);
    m_versions->setVisible(item.record != 0 && shows(Feed::Subject::Changes));
}

} // namespace daybook

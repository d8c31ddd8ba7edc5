#include "ui/activity/ActivityView.h"

#include "ui/activity/ActivityRequests.h"
#include "ui/detail/DetailPane.h"
#include "ui/lists/RowList.h"
#include "ui/view/Undoing.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/PageParts.h"
#include "ui/widgets/Segments.h"
#include "ui/widgets/Wording.h"

#include <QHideEvent>
#include <QStackedLayout>

namespace daybook {

ActivityView::ActivityView(AsyncStore &store, QWidget *parent)
    : View(store, parent),
      m_back(controls::iconButton(Icon::ChevronLeft, tr("Back to all activity"), "backToActivity")),
      m_title(page::title({})),
      m_whose(new Segments({tr("Everyone"), tr("Agents")}, tr("Whose changes"), "whoseChanges")),
      m_conflicts(controls::button({}, "showConflicts")),
      m_list(new RowList(tr("Changes"), "changeList")),
      m_pane(new DetailPane),
      m_revert(page::command(m_list, tr("&Revert"), "revertAction", Icon::Undo, tr("Ctrl+R"))),
      m_restore(page::command(m_list, tr("&Restore This Version"), "restoreVersionAction", Icon::Undo, tr("Ctrl+R"))),
      m_keepCurrent(page::action(m_list, tr("&Keep the One in Use"), "keepCurrentAction", Icon::Check)),
      m_useOther(page::action(m_list, tr("&Use the Other"), "useOtherAction", Icon::Undo)),
      m_keepBoth(page::action(m_list, tr("Keep &Both"), "keepBothAction", Icon::Copy)),
      m_open(page::action(m_list, tr("&Open"), "openAction", Icon::Eye, Qt::Key_Return)),
      m_versions(page::command(m_list, tr("All &Versions"), "versionsAction", Icon::History, tr("Ctrl+H"))),
      m_review(page::action(m_list, tr("Review &Conflicts"), "conflictsAction", Icon::Warning)),
      m_pages(new QStackedLayout(this))
{
    m_pane->addButton(m_revert, tr("Revert"), "revert", controls::Emphasis::Primary);
    m_pane->addButton(m_restore, tr("Restore this version"), "restoreVersion", controls::Emphasis::Primary);
    m_pane->addButton(m_keepCurrent, tr("Keep the one in use"), "keepCurrent", controls::Emphasis::Primary);
    m_pane->addButton(m_useOther, tr("Use the other"), "useOther");
    m_pane->addButton(m_keepBoth, tr("Keep both"), "keepBothSides");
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
    m_conflicts->setIcon(theme::icon(Icon::Warning));
    QHBoxLayout *heading = controls::row(nullptr, 0, space::XS);
    heading->setContentsMargins(space::S + space::M, space::L, space::M, 0);
    heading->addWidget(m_back);
    heading->addWidget(m_title, 1);
    heading->addWidget(m_whose);
    QHBoxLayout *notice = controls::row();
    notice->setContentsMargins(space::M, space::XS, space::M, space::XS);
    notice->addWidget(m_conflicts);

    auto *pane = new QWidget;
    QVBoxLayout *layout = controls::column(pane, 0, 0);
    layout->addLayout(heading);
    layout->addLayout(notice);
    layout->addWidget(m_list, 1);
    return pane;
}

void ActivityView::connectActions()
{
    connect(m_back, &QToolButton::clicked, this, [this] { goTo(Feed::Subject::Changes); });
    connect(m_conflicts, &QPushButton::clicked, this, &ActivityView::showConflicts);
    connect(m_review, &QAction::triggered, this, &ActivityView::showConflicts);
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
    connect(m_keepCurrent, &QAction::triggered, this, [this] { settle(Conflicts::Choice::KeepCurrent); });
    connect(m_useOther, &QAction::triggered, this, [this] { settle(Conflicts::Choice::UseOther); });
    connect(m_keepBoth, &QAction::triggered, this, [this] { settle(Conflicts::Choice::KeepBoth); });
    connect(m_revert, &QAction::triggered, this, [this] {
        runUndo(store(), this, m_item.key, activityrequests::revert(m_item.key),
                [this](const Result<Changed> &reverted) {
                    if (reverted)
                        store().notifier().announce(tr("Reverted a change"), reverted->change);
                    else
                        store().report(reverted.error());
                });
    });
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

void ActivityView::showConflicts()
{
    goTo(Feed::Subject::Conflicts);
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

    const QStringList titles{tr("Activity"), tr("Versions"), tr("Conflicts")};
    m_title->setText(titles[int(subject)]);
    m_back->setVisible(subject != Feed::Subject::Changes);
    m_whose->setVisible(subject == Feed::Subject::Changes);
    m_conflicts->hide();
    m_review->setVisible(false);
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
    m_pages->setCurrentIndex(listing.rows.isEmpty() && !m_feed.isAgentsOnly ? 1 : 0);
    m_conflicts->setText(tr("Review %1").arg(wording::quantity(listing.conflicts, tr("conflict"), tr("conflicts"))));
    m_review->setVisible(isAll && listing.conflicts > 0);
    m_conflicts->setVisible(m_review->isVisible());
    m_list->setRows(listing.rows, listing.hasMore);
    m_list->ensureSelection(isAll ? m_lastChange : 0);
    loadItem();
    if (listing.rows.isEmpty())
        m_pane->setDetail({.title = tr("Nothing yet"), .subtitle = tr("No agent has changed anything.")});
}

void ActivityView::loadItem()
{
    const qint64 key = m_list->selectedKey();
    if (key == 0) {
        m_detailing.cancel();
        return showItem({});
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
    m_keepCurrent->setVisible(shows(Feed::Subject::Conflicts));
    m_useOther->setVisible(shows(Feed::Subject::Conflicts));
    m_keepBoth->setVisible(item.canKeepBoth);
    m_open->setVisible(item.record != 0 && !shows(Feed::Subject::Conflicts));
    m_open->setEnabled(item.record != 0);
    m_versions->setVisible(item.record != 0 && shows(Feed::Subject::Changes));
}

void ActivityView::settle(Conflicts::Choice choice)
{
    store().run(this, activityrequests::settle(m_item.key, choice), [this, choice](const Changed &settled) {
        // Keeping the value in use changes nothing that could be undone.
        store().notifier().announce(tr("Settled a conflict"),
                                    choice == Conflicts::Choice::KeepCurrent ? 0 : settled.change);
    });
}

} // namespace daybook

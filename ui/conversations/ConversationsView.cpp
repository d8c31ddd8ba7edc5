#include "ui/conversations/ConversationsView.h"

#include "core/receipts/HintRests.h"
#include "ui/detail/DetailPane.h"
#include "ui/lists/RowList.h"
#include "ui/view/Reverting.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/PageParts.h"
#include "ui/widgets/TimeLabels.h"

#include <QAction>
#include <QKeyEvent>
#include <QSplitter>
#include <QStackedLayout>
#include <QTimer>

namespace daybook {

ConversationsView::ConversationsView(AsyncStore &store, QWidget *parent)
    : View(store, parent),
      m_list(new RowList(tr("Conversations"), "conversationList")),
      m_receipt(new RowList(tr("What it was told, read and wrote"), "receiptList")),
      m_pane(new DetailPane),
      m_revert(page::command(m_receipt, tr("&Revert"), "revertOneAction", Icon::Undo, u"Ctrl+R"_s)),
      m_revertAll(
          page::command(m_list, tr("Revert &All That It Wrote"), "revertAllAction", Icon::Undo, u"Ctrl+Shift+R"_s)),
      m_notUseful(page::command(m_receipt, tr("&Not Useful"), "notUsefulAction", Icon::Hint, u"Ctrl+U"_s)),
      m_open(page::action(m_receipt, tr("&Open"), "openToldAction", Icon::Eye, Qt::Key_Return)),
      m_pages(new QStackedLayout(this))
{
    m_notUseful->setCheckable(true);
    m_pane->addButton(m_revert, tr("Revert"), "revertOne", controls::Emphasis::Primary);
    m_pane->addButton(m_notUseful, tr("Not useful"), "notUseful");
    m_pane->addButton(m_open, tr("Open"), "openTold");
    m_pane->addButton(m_revertAll, tr("Revert all that it wrote"), "revertAll", controls::Emphasis::Quiet);

    QSplitter *receipt = controls::splitter(m_receipt, m_pane, 1);
    receipt->setOrientation(Qt::Vertical);
    receipt->setStretchFactor(0, 1);
    receipt->setSizes({1'000, 1'000});
    m_list->setMinimumWidth(200);
    m_splitter = controls::splitter(m_list, receipt, page::ListWidth + space::XL);
    m_pages->addWidget(m_splitter);
    m_pages->addWidget(
        new EmptyState(Icon::Conversation, tr("No conversations yet"),
                       tr("Each conversation of a connected agent is listed here, with what it was told, "
                          "what it read and what it wrote.")));
    setFocusProxy(m_list);
    setTabOrder(m_list, m_receipt);
    connectActions();
    showLine();

    // What an agent is told does not change the store.
    auto *poll = new QTimer(this);
    connect(poll, &QTimer::timeout, this, [this] {
        if (isVisible())
            reload();
    });
    poll->start(3s);
}

void ConversationsView::connectActions()
{
    connect(&m_list->rows(), &RowModel::moreWanted, this, &ConversationsView::reload);
    connect(m_list, &RowList::picked, this, &ConversationsView::loadReceipt);
    connect(m_list, &RowList::activated, m_receipt, qOverload<>(&QWidget::setFocus));
    connect(m_receipt, &RowList::picked, this, &ConversationsView::showLine);
    connect(m_receipt, &RowList::doubleClicked, m_open, &QAction::trigger);
    connect(m_pane, &DetailPane::recordChosen, this, &View::recordRequested);
    connect(m_open, &QAction::triggered, this,
            [this] { emit recordRequested(m_lines.lines.value(m_receipt->selectedKey()).record()); });
    connect(m_revert, &QAction::triggered, this, [this] { revertChanges(store(), this, {m_receipt->selectedKey()}); });
    connect(m_revertAll, &QAction::triggered, this, [this] { revertChanges(store(), this, m_lines.standing); });
    connect(m_notUseful, &QAction::triggered, this, &ConversationsView::toggleResting);
}

QVariantMap ConversationsView::saveState() const
{
    return {{u"splitter"_s, m_splitter->saveState()}};
}

void ConversationsView::restoreState(const QVariantMap &state)
{
    m_splitter->restoreState(state.value(u"splitter"_s).toByteArray());
}

void ConversationsView::showEvent(QShowEvent *event)
{
    View::showEvent(event);
    reload();
}

void ConversationsView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        m_list->setFocus();
    else
        View::keyPressEvent(event);
}

void ConversationsView::reload()
{
    store().run(m_listing, this, conversationrequests::listing(m_list->rows().limit()),
                [this](const conversationrequests::Listing &listing) {
                    m_ids = listing.ids;
                    m_pages->setCurrentIndex(listing.rows.isEmpty() ? 1 : 0);
                    m_list->setRows(listing.rows, listing.hasMore);
                    m_list->ensureSelection();
                    loadReceipt();
                });
}

void ConversationsView::loadReceipt()
{
    const QString id = m_ids.value(m_list->selectedKey());
    if (std::exchange(m_shown, id) != id) {
        m_lines = {};
        m_receipt->setRows({});
        showLine();
    }
    if (id.isEmpty())
        return m_reading.cancel();
    store().run(m_reading, this, conversationrequests::receipt(id),
                [this](const Result<conversationrequests::ReceiptRows> &lines) {
                    m_lines = lines.value_or(conversationrequests::ReceiptRows());
                    m_receipt->setRows(m_lines.rows);
                    m_receipt->ensureSelection();
                    showLine();
                    if (m_lines.rows.isEmpty())
                        m_pane->setDetail(
                            {tr("Nothing passed"), tr("It was told nothing, and read and wrote nothing.")});
                });
}

void ConversationsView::showLine()
{
    const conversationrequests::Line line = m_lines.lines.value(m_receipt->selectedKey());
    m_revert->setVisible(line.change.has_value());
    m_revert->setEnabled(line.change && !line.change->isUndone);
    m_revertAll->setVisible(!m_lines.standing.isEmpty());
    m_notUseful->setVisible(line.told && line.told->record && isHint(line.told->telling.occasion));
    m_notUseful->setChecked(line.isResting);
    m_open->setVisible(line.record() != 0);
    if (!line.told && !line.change) {
        m_detailing.cancel();
        return m_pane->setDetail({});
    }
    store().run(m_detailing, this, conversationrequests::detail(line),
                [this](const Result<Detail> &detail) { m_pane->setDetail(detail.value_or(Detail())); });
}

void ConversationsView::toggleResting()
{
    const conversationrequests::Line line = m_lines.lines.value(m_receipt->selectedKey());
    store().run(this, conversationrequests::setResting(*line.told, !line.isResting),
                [this](const std::optional<Instant> &end) {
                    const Clock &clock = store().clock();
                    store().notifier().announce(end ? tr("This hint is not given again before %1")
                                                          .arg(timelabels::shortDate(clock.local(*end).date(), clock))
                                                    : tr("This hint can be given again"),
                                                MessageType::Success);
                    loadReceipt();
                });
}

} // namespace daybook

#pragma once

#include "ui/conversations/ConversationRequests.h"
#include "ui/view/View.h"

class QSplitter;
class QStackedLayout;

namespace daybook {

class DetailPane;
class RowList;

/// Each conversation with its receipt: what the agent was told and why, what it read and what it wrote, and the way
/// back.
class ConversationsView final : public View
{
    Q_OBJECT

public:
    explicit ConversationsView(AsyncStore &store, QWidget *parent = nullptr);

    QVariantMap saveState() const override;
    void restoreState(const QVariantMap &state) override;

protected:
    void reload() override;
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void connectActions();
    void loadReceipt();
    void showLine();
    void toggleResting();

    RowList *m_list;
    RowList *m_receipt;
    DetailPane *m_pane;
    QAction *m_revert;
    QAction *m_revertAll;
    QAction *m_notUseful;
    QAction *m_open;
    QStackedLayout *m_pages;
    QSplitter *m_splitter = nullptr;
    QHash<qint64, QString> m_ids;
    QString m_shown; ///< Whose receipt.
    conversationrequests::ReceiptRows m_lines;
    LatestRequest m_listing;
    LatestRequest m_reading;
    LatestRequest m_detailing;
};

} // namespace daybook

#pragma once

#include "ui/review/ReviewRequests.h"
#include "ui/view/View.h"
#include "ui/widgets/Controls.h"

class QSplitter;
class QStackedLayout;

namespace daybook {

class DetailPane;
class RowList;

/// What waits for the person: suggestions, conflicts, records whose files are gone, and likely duplicates. Each choice
/// has a key of its own, and the selection then moves on to the next.
class ReviewView final : public View
{
    Q_OBJECT

public:
    explicit ReviewView(AsyncStore &store, QWidget *parent = nullptr);

    QVariantMap saveState() const override;
    void restoreState(const QVariantMap &state) override;

protected:
    void reload() override;

private:
    using Item = reviewrequests::Item;

    /// Offers a choice for the items that it `applies` to.
    void addChoice(const QString &text, const char *name, Icon icon, const QKeySequence &keys,
                   controls::Emphasis emphasis, const std::function<bool(const Item &)> &applies,
                   const std::function<void(const Item &)> &act);
    void addDecisionChoices();
    void addDoubtChoices();
    void dismissDoubt(const Item &item, bool confirms);
    Item selected() const;
    void present();
    void showSelected();

    RowList *m_list;
    DetailPane *m_pane;
    QStackedLayout *m_pages;
    QSplitter *m_splitter = nullptr;
    QList<std::pair<QAction *, std::function<bool(const Item &)>>> m_choices;
    QList<Item> m_decisions;
    QList<Item> m_doubts;
    LatestRequest m_listing;
    LatestRequest m_doubting;
    LatestRequest m_detailing;
};

} // namespace daybook

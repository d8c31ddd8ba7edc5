#pragma once

#include "ui/journal/TimelineRows.h"
#include "ui/view/View.h"

class QSplitter;
class QStackedWidget;

namespace daybook {

class EmptyState;
class EntryActions;
class FilterBar;
class RecordEditor;
class StartNotice;
class TimelineList;
class TimelineModel;
class WelcomePage;

/// The timeline with its search and filters, beside the editor of the selected entry.
class JournalView : public View
{
    Q_OBJECT

public:
    explicit JournalView(AsyncStore &store, QWidget *parent = nullptr);

    const EntryFilter &filter() const;
    void setFilter(const EntryFilter &filter);

    EntryActions &entryActions() const { return *m_actions; }
    FilterBar &filterBar() const { return *m_filterBar; }
    WelcomePage &welcomePage() const { return *m_welcome; }

    QVariantMap saveState() const override;
    void restoreState(const QVariantMap &state) override;
    void reveal(const Record &record) override;
    ReadRequest<QList<RecordId>> wholeSelection() const override;
    /// Several selected rows, or else all that a search or a filter finds, or else nothing.
    ReadRequest<QList<RecordId>> choiceForExport() const;
    bool focusSearch() override;
    bool createRecord() override;

signals:
    void filterChanged(const daybook::EntryFilter &filter);

protected:
    void reload() override;
    bool event(QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void connectParts();
    void setQuery(const TimelineQuery &query, std::optional<SortKey> downTo = {});
    void showLoaded(bool isNewQuery);
    void settleSelection(bool isNewQuery);
    void showSelection();
    void showPanes();
    void explainNoHits();
    void showSeveral(qint64 count);
    void offerActions();
    void loadStartFacts();
    void openRestore(const QString &backup);

    struct Wanted
    {
        RecordId id = 0;
        SortKey key = 0;
        bool jumpsIfFar = false;
    };

    TimelineModel *m_model;
    FilterBar *m_filterBar;
    TimelineList *m_list;
    EmptyState *m_noHits;
    RecordEditor *m_editor;
    EmptyState *m_noEntry;
    EmptyState *m_several;
    WelcomePage *m_welcome;
    StartNotice *m_notice;
    EntryActions *m_actions;
    QStackedWidget *m_listPane;
    QStackedWidget *m_detailPane;
    QStackedWidget *m_pages;
    QSplitter *m_splitter = nullptr;
    std::optional<Wanted> m_wanted; ///< The entry to select once the rows have come.
    LatestRequest m_opening;
    LatestRequest m_explaining;
    LatestRequest m_loadingFacts;
};

} // namespace daybook

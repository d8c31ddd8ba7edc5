#pragma once

#include "core/search/Search.h"
#include "ui/store/AsyncStore.h"

#include <QVariantMap>
#include <QWidget>

namespace daybook {

/// One page of the main window. It is made when it is first needed, and reloads only while it is shown.
class View : public QWidget
{
    Q_OBJECT

public:
    explicit View(AsyncStore &store, QWidget *parent = nullptr);

    /// What to remember until the next start, such as splitters and the selection. Restored before the first reload().
    virtual QVariantMap saveState() const { return {}; }
    virtual void restoreState(const QVariantMap & /*state*/) {}

    /// Selects a record of this view's kind, or shows its history. The view is already shown.
    virtual void reveal(const Record & /*record*/) {}

    /// What the person has singled out, for an export.
    virtual QList<RecordId> selectedRecords() const { return {}; }

    /// The same with what is selected but not loaded.
    virtual ReadRequest<QList<RecordId>> wholeSelection() const;

    // The window's menu commands. Each returns false if the view has no such thing, and the journal then takes it.
    virtual bool focusSearch() { return false; }
    virtual bool createRecord() { return false; }
    /// For a view that has a text of its own to give. Otherwise the selected records are copied.
    virtual bool copyAsMarkdown() { return false; }

signals:
    void journalRequested(const daybook::EntryFilter &filter);
    /// Asks the window to show a record in whichever view holds it.
    void recordRequested(daybook::RecordId record);
    /// Asks the window to show a record's versions.
    void historyRequested(daybook::RecordId record);

protected:
    AsyncStore &store() const { return m_store; }

    /// Called when the view is first shown, when the store changes while it is shown, and when it is shown again after
    /// a change. It should keep the selection and the scroll position.
    virtual void reload() = 0;

    void showEvent(QShowEvent *event) override;

private:
    AsyncStore &m_store;
    bool m_isStale = true;
};

} // namespace daybook

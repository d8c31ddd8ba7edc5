#pragma once

#include "ui/store/AsyncStore.h"

#include <QWidget>

namespace daybook {

/// Shows and edits one entry or memory, and saves by itself. One sitting is one change: it ends when the focus leaves,
/// another record is opened, or the editor is hidden or destroyed. Until then the typing is kept as a draft.
/// The editor follows changes that others make to its record, so a view only has to say which record to show.
class RecordEditor : public QWidget
{
    Q_OBJECT

public:
    explicit RecordEditor(AsyncStore &store, QWidget *parent = nullptr);

    /// Does nothing if that record is already open.
    void open(const Record &record);
    /// Starts a record that is stored only once something has been typed. A memory's `initial` has its parent.
    void startNew(Kind kind, const Content &initial);
    void clear();
    /// Ends the sitting now.
    void save();

    /// Zero if nothing is open, or the record is not stored yet.
    RecordId recordId() const;
    /// A quiet line at the top, such as a memory's path.
    void setCaption(const QString &caption);
    /// A quiet line at the bottom, such as a memory's author and accesses.
    void setDetails(const QString &details);

signals:
    /// A record from startNew() has been stored, and is still open.
    void created(const daybook::Record &record);
    void historyRequested(daybook::RecordId record);
    /// Delete was chosen in the editor's menu. The view does the deleting.
    void removeRequested(daybook::RecordId record);
};

} // namespace daybook

#pragma once

#include "ui/markdown/MarkdownField.h"
#include "ui/store/AsyncStore.h"

#include <QPointer>
#include <QWidget>

class QActionGroup;
class QPushButton;
class QToolButton;

namespace daybook {

class BodyField;
class ClashNotice;
class ElidedLabel;
class PropertyFields;
class EditSession;
class StandingLabel;
class Switch;
class TitleField;

/// Shows and edits one entry or memory, and saves by itself. One edit session is one change: it ends when the focus
/// leaves, another record is opened, or the editor is hidden or destroyed. Until then the typing is kept as a draft.
/// The editor follows changes that others make to its record, so a view only has to say which record to show.
class RecordEditor : public QWidget
{
    Q_OBJECT

public:
    explicit RecordEditor(AsyncStore &store, QWidget *parent = nullptr);
    ~RecordEditor() override;

    /// Does nothing if that record is already open.
    void open(const Record &record);
    /// Starts a record that is stored only once something has been typed. A memory's `initial` has its parent.
    void startNew(Kind kind, const Content &initial);
    void clear();
    /// Ends the edit session now.
    void save();

    /// Zero if nothing is open, or the record is not stored yet.
    RecordId recordId() const;
    bool isOpen() const { return !m_session.isNull(); }
    /// Whether the record is new, or has typing that is not saved yet.
    bool isInUse() const;
    /// Whether the record is new, and nothing has been typed.
    bool isBlank() const;
    void focusTitle();
    /// Switches between the rendered text and its source.
    void toggleSource();
    void copyAsMarkdown();
    void findAndReplace();
    void editFiles();
    void toggleMark(MarkdownField::Mark mark);
    /// Marks folded text, as searches give it.
    void setHighlight(const QStringList &highlight);
    /// A quiet line at the top, such as a memory's path.
    void setCaption(const QString &caption);
    /// A quiet line at the bottom, such as a memory's author and accesses.
    void setDetails(const QString &details);

signals:
    /// A record from startNew() has been stored, and is still open.
    void created(const daybook::Record &record);
    /// A link was clicked.
    void recordRequested(daybook::RecordId record);
    void historyRequested(daybook::RecordId record);
    /// Delete was chosen in the editor's menu. The view does the deleting.
    void removeRequested(daybook::RecordId record);

protected:
    void hideEvent(QHideEvent *event) override;

private:
    void layOut(QToolButton *more);
    void connectFields();
    void connectText();
    void setPrivate(bool isPrivate);
    void begin(EditSession *session);
    void type(const Patch &patch);
    void showSession();
    void showStatus();
    void loadHistory();
    void followFocus(const QWidget *from, const QWidget *to);

    AsyncStore &m_store;
    QPointer<EditSession> m_session;
    ElidedLabel *m_caption;
    ElidedLabel *m_status;
    QToolButton *m_sourceButton;
    TitleField *m_title;
    PropertyFields *m_properties;
    StandingLabel *m_standing;
    ClashNotice *m_clash;
    BodyField *m_body;
    ElidedLabel *m_details;
    Switch *m_pinned;
    Switch *m_confirmed;
    Switch *m_private;
    QPushButton *m_history;
    QActionGroup *m_needStoredRecord;
    QString m_givenCaption;
    QString m_origin;
    bool m_wasEdited = false;
    ChangeId m_historyUpTo = 0;
    LatestRequest m_historyRequest;
    LatestRequest m_linkRequest;
};

} // namespace daybook

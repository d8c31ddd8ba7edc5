#pragma once

#include "ui/store/AsyncStore.h"
#include "ui/store/Drafts.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace daybook {

class SourceField;

/// The box in which a note is written or corrected. Its text is kept as a draft until the store has it.
class NoteComposer : public QWidget
{
    Q_OBJECT

public:
    explicit NoteComposer(AsyncStore &store, QWidget *parent = nullptr);

    bool isBlank() const { return typed().body.isEmpty(); }
    /// The project that new notes go to, and those to offer.
    void setProject(const QString &project);
    void offerProjects(const QStringList &projects);

    /// Sets the new note aside until this one is saved or the edit is cancelled.
    void edit(const Record &note);
    /// Saves a note that is being edited, and goes back to the new one.
    void finishEditing();
    /// Goes on in the box with what was typed elsewhere.
    void takeTyping(const QString &text);

signals:
    /// Down was pressed in the last line, or Esc.
    void listWanted();
    void saved(const daybook::Record &note);
    void cancelled();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Content typed() const;
    /// The note that is being written, even while it is set aside.
    Content newNote() const;
    /// Nothing unless a note is being edited.
    std::optional<Draft> correction() const;
    void keepDrafts();
    void display(const Content &content, const std::optional<Record> &edited);
    void submit();
    void cancel();
    void recover(const Content &content);

    AsyncStore &m_store;
    SourceField *m_text;
    QLineEdit *m_project;
    QLabel *m_hint;
    QPushButton *m_cancel;
    QPushButton *m_save;
    std::optional<Record> m_edited;
    Content m_setAside;
};

} // namespace daybook

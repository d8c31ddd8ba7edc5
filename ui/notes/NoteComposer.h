#pragma once

#include "ui/store/AsyncStore.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace daybook {

class SourceField;

/// The box in which a note is written or corrected. Its text stays until the store has it.
class NoteComposer : public QWidget
{
    Q_OBJECT

public:
    explicit NoteComposer(AsyncStore &store, QWidget *parent = nullptr);

    /// The new note that is being written.
    QString draft() const;
    void setDraft(const QString &text);
    /// The project that new notes go to, and those to offer.
    void setProject(const QString &project);
    void offerProjects(const QStringList &projects);

    /// Sets the draft aside until this note is saved or the edit is cancelled.
    void edit(const Record &note);
    /// Saves a note that is being edited, and goes back to the draft.
    void finishEditing();

signals:
    void saved(const daybook::Record &note);
    void cancelled();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Content typed() const;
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

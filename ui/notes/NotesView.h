#pragma once

#include "ui/notes/NoteRequests.h"
#include "ui/view/View.h"

class QStackedWidget;

namespace daybook {

class EmptyState;
class NoteComposer;
class ProjectChoice;
class RecordCommands;
class RowList;

/// The notes, newest first, below a box to write the next one in.
class NotesView : public View
{
    Q_OBJECT

public:
    explicit NotesView(AsyncStore &store, QWidget *parent = nullptr);
    ~NotesView() override;

    QVariantMap saveState() const override;
    void restoreState(const QVariantMap &state) override;
    void reveal(const Record &record) override;
    bool createRecord() override;
    QList<RecordId> selectedRecords() const override;

protected:
    void reload() override;
    void hideEvent(QHideEvent *event) override;

private:
    void buildActions();
    void setProject(const QString &project);
    void present(const noterequests::Listing &loaded);
    void withSelected(const std::function<void(const Record &)> &use);
    void showFlags();
    void toggleDone();

    ProjectChoice *m_filter;
    QAction *m_hideDone = nullptr;
    NoteComposer *m_composer;
    RowList *m_list;
    EmptyState *m_empty;
    QStackedWidget *m_pages;
    RecordCommands *m_commands = nullptr;
    QString m_project;     ///< Empty for all.
    RecordId m_wanted = 0; ///< To be selected once it is loaded.
    LatestRequest m_loading;
};

} // namespace daybook

#pragma once

#include "ui/store/AsyncStore.h"
#include "ui/transfer/TransferRequests.h"
#include "ui/widgets/Controls.h"

#include <QDialog>

class QStackedWidget;

namespace daybook {

class ElidedLabel;
class TaskProgress;

/// A dialog of several pages, one of which shows long work with its progress and Cancel. It deletes itself when closed.
class TaskDialog : public QDialog
{
    Q_OBJECT

public:
    ~TaskDialog() override;

    /// While work is running this only asks it to stop, since only its result tells whether it was in time.
    void reject() override;

protected:
    /// A heading, the page's content below it, and its buttons at the bottom right.
    struct Sheet
    {
        QWidget *widget = nullptr;
        QLabel *heading = nullptr;
        QVBoxLayout *content = nullptr;
        QHBoxLayout *buttons = nullptr;
    };

    TaskDialog(AsyncStore &store, const QString &title, QWidget *parent);

    AsyncStore &store() const { return m_store; }
    bool isRunning() const { return m_task != nullptr; }
    Sheet addSheet(const char *name, const QString &heading);
    QPushButton *addButton(const Sheet &sheet, const QString &text, const char *name,
                           controls::Emphasis emphasis = controls::Emphasis::Normal);
    /// `preferred` gets the focus and answers to Enter.
    void showSheet(const Sheet &sheet, QPushButton *preferred);

    /// Runs `work` on another thread, and then `done` with its Result.
    template <typename T, typename Done>
    void run(const QString &heading, const QString &path, const LongRequest<T> &work, Done done)
    {
        startTask(heading, path);
        m_store.runLong(m_task, this, work, [this, done = std::move(done)](const Result<T> &outcome) {
            m_task.reset();
            done(outcome);
        });
    }

private:
    void startTask(const QString &heading, const QString &path);

    AsyncStore &m_store;
    QStackedWidget *m_sheets;
    Sheet m_working;
    ElidedLabel *m_subject;
    TaskProgress *m_bar;
    QPushButton *m_cancel;
    SharedTask m_task;
};

} // namespace daybook

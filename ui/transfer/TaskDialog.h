#pragma once

#include "ui/store/AsyncStore.h"
#include "ui/transfer/TransferRequests.h"
#include "ui/widgets/Controls.h"

#include <QDialog>
#include <QTimer>

#include <atomic>

class QProgressBar;
class QStackedWidget;

namespace daybook {

class ElidedLabel;

/// A dialog of several pages, one of which shows long work with its progress and Cancel. It deletes itself when closed.
class TaskDialog : public QDialog
{
    Q_OBJECT

public:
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
    bool isRunning() const { return m_poll.isActive(); }
    Sheet addSheet(const char *name, const QString &heading);
    QPushButton *addButton(const Sheet &sheet, const QString &text, const char *name,
                           controls::Emphasis emphasis = controls::Emphasis::Normal);
    /// `preferred` gets the focus and answers to Enter.
    void showSheet(const Sheet &sheet, QPushButton *preferred);

    /// Runs `work` on another thread, and then `done` with its Result.
    template <typename T, typename Done>
    void run(const QString &heading, const QString &path, transferrequests::TaskWork<T> work, Done done)
    {
        SlowRequest<T> request = [work = std::move(work),
                                  state = startTask(heading, path)](Store &store, const std::stop_token &abandoned) {
            const std::stop_callback relay(abandoned, [&state] { state->stop.request_stop(); });
            return work(store, Task{state->stop.get_token(), [&state](int percent) { state->percent = percent; }});
        };
        m_store.run(m_latest, this, std::move(request), [this, done = std::move(done)](const Result<T> &outcome) {
            m_poll.stop();
            done(outcome);
        });
    }

private:
    struct TaskState
    {
        std::stop_source stop;
        std::atomic<int> percent = 0;
    };

    std::shared_ptr<TaskState> startTask(const QString &heading, const QString &path);
    void showProgress();

    AsyncStore &m_store;
    QStackedWidget *m_sheets;
    Sheet m_working;
    ElidedLabel *m_subject;
    QProgressBar *m_bar;
    QPushButton *m_cancel;
    QTimer m_poll;
    std::shared_ptr<TaskState> m_state;
    LatestRequest m_latest;
};

} // namespace daybook

#pragma once

#include "ui/store/AsyncStore.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace daybook {

class TaskProgress;

/// The store's long work in the status line: what it is, how far it has come, and Cancel. It hides while there is none.
class TaskIndicator : public QWidget
{
    Q_OBJECT

public:
    explicit TaskIndicator(AsyncStore &store, QWidget *parent = nullptr);

private:
    void showTask(const SharedTask &task);
    void cancel();

    std::weak_ptr<RunningTask> m_task;
    QLabel *m_title;
    TaskProgress *m_progress;
    QToolButton *m_cancel;
};

} // namespace daybook

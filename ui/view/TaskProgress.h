#pragma once

#include "ui/store/RunningTask.h"

#include <QProgressBar>
#include <QTimer>

namespace daybook {

/// A bar that follows long work. Until the work has a percentage, it only shows that something is going on.
class TaskProgress : public QProgressBar
{
    Q_OBJECT

public:
    explicit TaskProgress(QWidget *parent = nullptr);

    void follow(const SharedTask &task);

private:
    void showPercent();

    std::weak_ptr<RunningTask> m_task;
    QTimer m_poll;
};

} // namespace daybook

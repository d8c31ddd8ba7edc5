#include "ui/shell/TaskIndicator.h"

#include "ui/view/TaskProgress.h"
#include "ui/widgets/Controls.h"

namespace daybook {

TaskIndicator::TaskIndicator(AsyncStore &store, QWidget *parent)
    : QWidget(parent),
      m_title(controls::label({}, theme::Text::Secondary)),
      m_progress(new TaskProgress),
      m_cancel(new QToolButton)
{
    setObjectName(u"taskIndicator"_s);
    m_title->setObjectName(u"taskTitle"_s);
    m_progress->setFixedSize(140, space::S);
    m_cancel->setObjectName(u"stopTask"_s);
    m_cancel->setText(tr("Cancel"));
    m_cancel->setAutoRaise(true);
    m_cancel->setFont(theme::font(theme::Text::Secondary));
    QHBoxLayout *row = controls::row(this);
    row->addWidget(m_title);
    row->addWidget(m_progress);
    row->addWidget(m_cancel);
    hide();

    connect(&store, &AsyncStore::taskChanged, this, &TaskIndicator::showTask);
    connect(m_cancel, &QToolButton::clicked, this, &TaskIndicator::cancel);
    showTask(store.currentTask());
}

void TaskIndicator::showTask(const SharedTask &task)
{
    m_task = task;
    if (!task)
        return hide();
    const bool isStopping = task->stop.stop_requested();
    m_title->setText(isStopping ? tr("Cancelling…") : task->title);
    m_progress->setAccessibleDescription(task->title);
    m_progress->follow(task);
    m_cancel->setVisible(task->canStop);
    m_cancel->setEnabled(!isStopping);
    show();
}

void TaskIndicator::cancel()
{
    if (const SharedTask task = m_task.lock()) {
        task->stop.request_stop();
        showTask(task);
    }
}

} // namespace daybook

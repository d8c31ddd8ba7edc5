#include "ui/transfer/TaskDialog.h"

#include "ui/view/TaskProgress.h"
#include "ui/widgets/ElidedLabel.h"
#include "ui/widgets/Wording.h"

#include <QStackedWidget>

namespace daybook {

TaskDialog::TaskDialog(AsyncStore &store, const QString &title, QWidget *parent)
    : QDialog(parent),
      m_store(store),
      m_sheets(new QStackedWidget(this)),
      m_working(addSheet("working", {})),
      m_subject(new ElidedLabel(theme::Text::Secondary)),
      m_bar(new TaskProgress),
      m_cancel(addButton(m_working, tr("Cancel"), "cancelTask"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_sheets->setObjectName(u"sheets"_s);

    controls::column(this)->addWidget(m_sheets);
    m_working.content->addStretch();
    m_working.content->addWidget(m_subject);
    m_working.content->addWidget(m_bar);
    m_working.content->addStretch();

    connect(m_cancel, &QPushButton::clicked, this, &TaskDialog::reject);
}

TaskDialog::~TaskDialog()
{
    if (m_task)
        m_task->stop.request_stop();
}

void TaskDialog::reject()
{
    if (!isRunning()) {
        QDialog::reject();
        return;
    }
    m_task->stop.request_stop();
    m_working.heading->setText(tr("Cancelling…"));
    m_cancel->setEnabled(false);
}

TaskDialog::Sheet TaskDialog::addSheet(const char *name, const QString &heading)
{
    const Sheet sheet{new QWidget, controls::paragraph(heading, theme::Text::Title),
                      controls::column(nullptr, 0, space::M), controls::row()};
    sheet.widget->setObjectName(QLatin1StringView(name));
    sheet.heading->setObjectName(sheet.widget->objectName() + u"Heading"_s);
    sheet.buttons->addStretch();
    QVBoxLayout *layout = controls::column(sheet.widget, space::XL, space::L);
    layout->addWidget(sheet.heading);
    layout->addLayout(sheet.content, 1);
    layout->addLayout(sheet.buttons);
    m_sheets->addWidget(sheet.widget);
    return sheet;
}

QPushButton *TaskDialog::addButton(const Sheet &sheet, const QString &text, const char *name,
                                   controls::Emphasis emphasis)
{
    QPushButton *button = controls::button(text, name, emphasis);
    sheet.buttons->addWidget(button);
    return button;
}

void TaskDialog::showSheet(const Sheet &sheet, QPushButton *preferred)
{
    m_sheets->setCurrentWidget(sheet.widget);
    preferred->setDefault(true);
    preferred->setFocus();
}

void TaskDialog::startTask(const QString &heading, const QString &path)
{
    m_task = std::make_shared<RunningTask>();
    m_working.heading->setText(heading);
    m_subject->setText(wording::displayPath(path));
    m_cancel->setEnabled(true);
    m_bar->follow(m_task);
    showSheet(m_working, m_cancel);
}

} // namespace daybook

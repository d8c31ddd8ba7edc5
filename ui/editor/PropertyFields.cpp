#include "ui/editor/PropertyFields.h"

#include "ui/editor/TagField.h"
#include "ui/widgets/Calendar.h"
#include "ui/widgets/Completion.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Painting.h"
#include "ui/widgets/TimeLabels.h"

#include <QTimeEdit>

namespace daybook {

PropertyFields::PropertyFields(const Clock &clock, QWidget *parent)
    : QWidget(parent),
      m_clock(clock),
      m_project(new QLineEdit),
      m_date(controls::iconButton(Icon::Calendar, tr("Change the date"), "dateButton")),
      m_tags(new TagField)
{
    m_project->setObjectName(u"projectInput"_s);
    m_project->setAccessibleName(tr("Project"));
    m_project->setPlaceholderText(tr("No project"));
    m_project->setFrame(false);
    m_date->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_date->setFont(theme::font(theme::Text::Secondary));

    auto *first = controls::row();
    first->addWidget(m_project, 1);
    first->addWidget(m_date);
    auto *column = controls::column(this, 0, space::XS);
    column->setContentsMargins(space::XL, 0, 0, 0);
    column->addLayout(first);
    column->addWidget(m_tags);

    connect(m_project, &QLineEdit::textChanged, this, [this](const QString &project) {
        update();
        emit edited(Patch().set(&Content::project, project.trimmed()));
    });
    connect(m_date, &QToolButton::clicked, this, &PropertyFields::pickDate);
    connect(m_tags, &TagField::edited, this, [this] { emit edited(Patch().set(&Content::tags, m_tags->tags())); });
}

void PropertyFields::showContent(Kind kind, const Content &content)
{
    const QSignalBlocker showing(this);
    m_project->setVisible(kind == Kind::Entry);
    m_date->setVisible(kind == Kind::Entry);
    if (m_project->text().trimmed() != content.project) {
        m_project->setText(content.project);
        m_project->setCursorPosition(0);
    }
    showDate(content.createdAt);
    m_tags->showTags(content.tags);
}

void PropertyFields::offer(const Totals &totals)
{
    completeWith(m_project, namesOf(totals.projects));
    m_tags->offer(namesOf(totals.tags));
}

void PropertyFields::commit()
{
    m_tags->commit();
}

void PropertyFields::showDate(Instant time)
{
    m_time = time;
    m_date->setText(u' ' + timelabels::dayAndTime(time, m_clock));
}

void PropertyFields::pickDate()
{
    auto *content = new QWidget;
    auto *calendar = new Calendar(m_clock.today());
    calendar->setSelectedDate(m_clock.local(m_time).date());
    auto *time = new QTimeEdit(m_clock.local(m_time).time());
    time->setAccessibleName(tr("Time"));
    time->setDisplayFormat(u"HH:mm"_s);
    auto *column = controls::column(content);
    column->addWidget(calendar);
    column->addWidget(time);
    content->setFocusProxy(calendar);

    const auto pick = [this, calendar, time] {
        showDate(toInstant(QDateTime(calendar->selectedDate(), time->time(), m_clock.zone())));
        emit edited(Patch().set(&Content::createdAt, m_time));
    };
    connect(calendar, &Calendar::selectionChanged, this, pick);
    connect(time, &QTimeEdit::timeChanged, this, pick);
    connect(calendar, &Calendar::activated, controls::showPopup(content, m_date), &QWidget::close);
}

void PropertyFields::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    if (m_project->isVisible())
        paint::projectDot(painter, {6, m_project->y(), space::S, m_project->height()}, m_project->text());
    theme::paintIcon(painter, {3, m_tags->y(), 14, m_tags->minimumSizeHint().height()}, Icon::Tag,
                     theme::colors().secondary);
}

} // namespace daybook

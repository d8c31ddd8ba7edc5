#include "ui/editor/PropertyFields.h"

#include "ui/editor/TagField.h"
#include "ui/widgets/Calendar.h"
#include "ui/widgets/Completion.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Painting.h"
#include "ui/widgets/TimeLabels.h"
#include "ui/widgets/Wording.h"

#include <QDir>
#include <QMenu>
#include <QTimeEdit>

namespace daybook {

namespace {

/// A comma in one of the `known` paths is part of it.
QStringList filesIn(QString text, const QStringList &known)
{
    for (const QString &path : known.filter(u","_s))
        text.replace(path, QString(path).replace(u',', u'\n'));
    QStringList files;
    for (const QString &path : text.split(u',')) {
        if (!path.trimmed().isEmpty())
            files << QDir::cleanPath(path.trimmed().replace(u'\n', u',').replace(u'\\', u'/'));
    }
    files.removeDuplicates();
    return files;
}

} // namespace

PropertyFields::PropertyFields(const Clock &clock, QWidget *parent)
    : QWidget(parent),
      m_clock(clock),
      m_project(new QLineEdit),
      m_status(controls::iconButton(Icon::Status, tr("Status"), "statusButton")),
      m_date(controls::iconButton(Icon::Calendar, tr("Change the date"), "dateButton")),
      m_tags(new TagField),
      m_files(new QLineEdit)
{
    m_project->setObjectName(u"projectInput"_s);
    m_project->setAccessibleName(tr("Project"));
    m_project->setPlaceholderText(tr("No project"));
    m_project->setFrame(false);
    m_project->setMinimumWidth(50);
    m_files->setObjectName(u"filesInput"_s);
    m_files->setAccessibleName(tr("Files"));
    m_files->setPlaceholderText(tr("Paths from the repository's root, with commas between them"));
    m_files->setFrame(false);
    m_files->setMaxLength(std::numeric_limits<int>::max());
    m_files->setFont(theme::font(theme::Text::Secondary));
    for (QToolButton *button : {m_status, m_date}) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFont(theme::font(theme::Text::Secondary));
    }
    m_status->setMenu(new QMenu(m_status));
    for (const QString &status : {QString(OpenStatus), QString(DoneStatus), QString()}) {
        m_status->menu()->addAction(status.isEmpty() ? tr("No status") : wording::statusOf({.status = status}), this,
                                    [this, status] {
                                        showStatus(status);
                                        emit edited(Patch().set(&Content::status, status));
                                    });
    }

    auto *first = controls::row();
    first->addWidget(m_project, 1);
    first->addWidget(m_status);
    first->addWidget(m_date);
    auto *column = controls::column(this, 0, space::XS);
    column->setContentsMargins(space::XL, 0, 0, 0);
    column->addLayout(first);
    column->addWidget(m_tags);
    column->addWidget(m_files);

    connect(m_project, &QLineEdit::textChanged, this, [this](const QString &project) {
        update();
        emit edited(Patch().set(&Content::project, project.trimmed()));
    });
    connect(m_files, &QLineEdit::textEdited, this, [this](const QString &text) {
        m_shownFiles = filesIn(text, m_shownFiles);
        emit edited(Patch().set(&Content::files, m_shownFiles));
    });
    connect(m_date, &QToolButton::clicked, this, &PropertyFields::pickDate);
    connect(m_tags, &TagField::edited, this, [this] { emit edited(Patch().set(&Content::tags, m_tags->tags())); });
}

void PropertyFields::showContent(Kind kind, const Content &content)
{
    const QSignalBlocker showing(this);
    m_project->setVisible(kind != Kind::Memory);
    m_status->setVisible(kind != Kind::Memory);
    m_tags->setVisible(kind != Kind::Note);
    m_files->setVisible(!content.files.isEmpty() || m_files->hasFocus());
    if (std::exchange(m_shownFiles, content.files) != content.files) {
        m_files->setText(content.files.join(u", "_s));
        m_files->setCursorPosition(0);
    }
    showStatus(content.status);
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

void PropertyFields::editFiles()
{
    m_files->show();
    m_files->setFocus();
}

void PropertyFields::showStatus(const QString &status)
{
    m_status->setText(u' ' + wording::statusOf({.status = status}));
    m_status->setToolButtonStyle(status.isEmpty() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    m_status->setAccessibleDescription(m_status->text());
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
    if (m_files->isVisible())
        theme::paintIcon(painter, {3, m_files->y(), 14, m_files->height()}, Icon::File, theme::colors().secondary);
    if (m_tags->isVisible())
        theme::paintIcon(painter, {3, m_tags->y(), 14, m_tags->minimumSizeHint().height()}, Icon::Tag,
                         theme::colors().secondary);
}

} // namespace daybook

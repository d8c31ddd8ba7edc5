#include "ui/editor/ClashNotice.h"

#include "ui/markdown/TextFields.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Painting.h"
#include "ui/widgets/TimeLabels.h"
#include "ui/widgets/Wording.h"

namespace daybook {

ClashNotice::ClashNotice(const Clock &clock, QWidget *parent)
    : QWidget(parent),
      m_clock(clock),
      m_heading(controls::paragraph({}, theme::Text::Strong)),
      m_theirs(new SourceField)
{
    setObjectName(u"clashNotice"_s);
    setAuthor(tr("Someone else"));
    m_theirs->setObjectName(u"theirVersion"_s);
    m_theirs->setAccessibleName(tr("Their version"));
    m_theirs->setReadOnly(true);
    m_theirs->setFixedHeight(5 * fontMetrics().lineSpacing());

    auto *buttons = controls::row(nullptr, 0, space::XS);
    const auto offer = [&](const QString &text, const char *name, EditSession::Choice choice) {
        QPushButton *button = controls::button(text, name);
        button->setMinimumWidth(1);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, choice] { emit chosen(choice); });
    };
    offer(tr("Keep mine"), "keepMine", EditSession::Choice::Mine);
    offer(tr("Use theirs"), "useTheirs", EditSession::Choice::Theirs);
    offer(tr("Keep both"), "keepBoth", EditSession::Choice::Both);
    buttons->addStretch();

    auto *column = controls::column(this, space::M);
    column->addWidget(m_heading);
    column->addWidget(m_theirs);
    column->addLayout(buttons);
    hide();
}

void ClashNotice::showClash(Fields fields, const Content &theirs)
{
    QStringList lines;
    if (fields.testFlag(Field::Title))
        lines += tr("Title: %1").arg(theirs.title);
    if (fields.testFlag(Field::Project))
        lines += tr("Project: %1").arg(theirs.project);
    if (fields.testFlag(Field::Status))
        lines += tr("Status: %1").arg(wording::statusOf(theirs));
    if (fields.testFlag(Field::CreatedAt))
        lines += tr("Date: %1").arg(timelabels::dayAndTime(theirs.createdAt, m_clock));
    if (fields.testFlag(Field::Body))
        lines += theirs.body;
    m_theirs->showText(lines.join(u'\n'));
    setVisible(bool(fields));
}

void ClashNotice::setAuthor(const QString &author)
{
    m_heading->setText(tr("%1 saved this version while you were typing:").arg(author));
}

void ClashNotice::paintEvent(QPaintEvent * /*event*/)
{
    const theme::Colors &c = theme::colors();
    QPainter painter(this);
    paint::roundedRect(painter, rect(), theme::mix(c.background, c.match, 0.3), space::S,
                       theme::mix(c.background, c.warning, 0.4));
}

} // namespace daybook

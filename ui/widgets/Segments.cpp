#include "ui/widgets/Segments.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/Painting.h"

#include <QButtonGroup>
#include <QRadioButton>

namespace daybook {
namespace {

/// A radio button, so that keyboards and screen readers treat it as one.
class SegmentButton : public QRadioButton
{
public:
    explicit SegmentButton(const QString &text) : QRadioButton(text)
    {
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
    }

    QSize sizeHint() const override
    {
        return {fontMetrics().horizontalAdvance(text()) + 2 * space::M, fontMetrics().height() + space::S + 2};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool hitButton(const QPoint &position) const override { return rect().contains(position); }

    void paintEvent(QPaintEvent * /*event*/) override
    {
        const theme::Colors &colors = theme::colors();
        QPainter painter(this);
        if (isChecked()) {
            const QColor raised = theme::isDark() ? theme::mix(colors.fill, colors.text, 0.12) : colors.surface;
            const bool showsFocus = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
            paint::roundedRect(painter, rect(), raised, space::Radius, showsFocus ? colors.accent : colors.border);
        }
        painter.setPen(isChecked() || underMouse() ? colors.text : colors.secondary);
        painter.drawText(rect(), Qt::AlignCenter, text());
    }
};

} // namespace

Segments::Segments(const QStringList &choices, const QString &accessibleName, const char *name, QWidget *parent)
    : QWidget(parent), m_group(new QButtonGroup(this))
{
    setObjectName(QLatin1StringView(name));
    setAccessibleName(accessibleName);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    QHBoxLayout *layout = controls::row(this, 2, 0);
    for (int choice = 0; choice < choices.size(); ++choice) {
        auto *button = new SegmentButton(choices[choice]);
        m_group->addButton(button, choice);
        layout->addWidget(button);
    }
    setCurrent(0);

    connect(m_group, &QButtonGroup::idToggled, this, [this](int choice, bool isChosen) {
        if (isChosen)
            emit currentChanged(choice);
    });
}

int Segments::current() const
{
    return m_group->checkedId();
}

void Segments::setCurrent(int choice)
{
    if (QAbstractButton *button = m_group->button(choice))
        button->setChecked(true);
}

void Segments::rename(int choice, const QString &text)
{
    m_group->button(choice)->setText(text);
}

void Segments::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paint::roundedRect(painter, rect(), theme::colors().fill, space::Radius + 2);
}

} // namespace daybook

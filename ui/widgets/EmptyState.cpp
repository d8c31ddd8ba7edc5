#include "ui/widgets/EmptyState.h"

#include "ui/widgets/Painting.h"

namespace daybook {

class EmptyState::Emblem final : public QWidget
{
public:
    Emblem() { setFixedSize(56, 56); }

    void setIcon(Icon icon)
    {
        m_icon = icon;
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        paint::roundedRect(painter, rect(), theme::colors().selection, space::L);
        theme::paintIcon(painter, rect().adjusted(14, 14, -14, -14), m_icon, theme::colors().accent);
    }

private:
    Icon m_icon = Icon::Info;
};

EmptyState::EmptyState(Icon icon, const QString &title, const QString &text, QWidget *parent)
    : QWidget(parent),
      m_emblem(new Emblem),
      m_title(controls::paragraph({}, theme::Text::Heading)),
      m_text(controls::paragraph({})),
      m_buttons(controls::column())
{
    m_title->setObjectName(u"emptyTitle"_s);
    m_title->setAlignment(Qt::AlignCenter);
    m_text->setObjectName(u"emptyText"_s);
    m_text->setAlignment(Qt::AlignCenter);
    m_text->setForegroundRole(QPalette::PlaceholderText);
    setMessage(icon, title, text);

    auto *content = new QWidget;
    content->setMaximumWidth(380);
    auto *column = controls::column(content);
    column->addStretch(4);
    column->addWidget(m_emblem, 0, Qt::AlignHCenter);
    column->addSpacing(space::S);
    column->addWidget(m_title);
    column->addWidget(m_text);
    column->addSpacing(space::S);
    column->addLayout(m_buttons);
    column->addStretch(5);
    controls::row(this, space::XL)->addWidget(content);
}

void EmptyState::setMessage(Icon icon, const QString &title, const QString &text)
{
    m_emblem->setIcon(icon);
    m_title->setText(title);
    m_text->setText(text);
}

QPushButton *EmptyState::addButton(const QString &text, const char *name)
{
    QPushButton *button = controls::button(
        text, name, m_buttons->count() == 0 ? controls::Emphasis::Primary : controls::Emphasis::Normal);
    m_buttons->addWidget(button, 0, Qt::AlignHCenter);
    return button;
}

void EmptyState::clearButtons()
{
    controls::clearLayout(m_buttons);
}

} // namespace daybook

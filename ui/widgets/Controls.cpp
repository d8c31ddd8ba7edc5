#include "ui/widgets/Controls.h"

#include "core/base/Text.h"
#include "ui/widgets/Painting.h"
#include "ui/widgets/Paragraph.h"

#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QTextDocument>

namespace daybook::controls {
namespace {

class Card final : public QFrame
{
protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        paint::roundedRect(painter, rect(), theme::colors().surface, space::Radius + space::XS, theme::colors().border);
    }
};

class IconPicture final : public QWidget
{
public:
    explicit IconPicture(Icon icon) : m_icon(icon) {}

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        theme::paintIcon(painter, rect(), m_icon, theme::colors().accent);
    }

private:
    Icon m_icon;
};

class SmallToggle final : public QToolButton
{
public:
    QSize sizeHint() const override { return {QToolButton::sizeHint().width(), fontMetrics().height() + space::S}; }
    QSize minimumSizeHint() const override { return sizeHint(); }
};

template <typename Layout>
Layout *spacedLayout(QWidget *parent, int margin, int spacing)
{
    auto *layout = new Layout(parent);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(spacing);
    return layout;
}

} // namespace

void prepareLabel(QLabel *label, theme::Text style)
{
    label->setTextFormat(Qt::PlainText);
    label->setFont(theme::font(style));
    if (style == theme::Text::Secondary || style == theme::Text::Caption)
        label->setForegroundRole(QPalette::PlaceholderText);
}

QLabel *label(const QString &text, theme::Text style)
{
    auto *label = new QLabel;
    prepareLabel(label, style);
    label->setText(text);
    return label;
}

QLabel *paragraph(const QString &text, theme::Text style)
{
    auto *paragraph = new Paragraph;
    prepareLabel(paragraph, style);
    paragraph->setText(text);
    return paragraph;
}

QLabel *problem(const char *name)
{
    QLabel *problem = paragraph({});
    problem->setObjectName(QString::fromLatin1(name));
    problem->setForegroundRole(theme::DangerRole);
    problem->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return problem;
}

QPushButton *button(const QString &text, const char *name, Emphasis emphasis)
{
    auto *button = new QPushButton(text);
    button->setObjectName(QString::fromLatin1(name));
    button->setProperty(theme::Style::EmphasisProperty, int(emphasis));
    return button;
}

QToolButton *iconButton(Icon icon, const QString &text, const char *name)
{
    auto *button = new QToolButton;
    button->setObjectName(QString::fromLatin1(name));
    button->setIcon(theme::icon(icon));
    button->setAutoRaise(true);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setToolTip(text);
    button->setAccessibleName(text);
    return button;
}

QToolButton *textToggle(const QString &text, const char *name)
{
    auto *button = new SmallToggle;
    button->setObjectName(QString::fromLatin1(name));
    button->setText(text);
    button->setFont(theme::font(theme::Text::Secondary));
    button->setAutoRaise(true);
    button->setCheckable(true);
    button->setAutoExclusive(true);
    return button;
}

QLineEdit *searchField(const QString &placeholder, const char *name)
{
    auto *field = new QLineEdit;
    field->setObjectName(QString::fromLatin1(name));
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->setClearButtonEnabled(true);
    field->addAction(theme::icon(Icon::Search), QLineEdit::LeadingPosition);
    return field;
}

QWidget *emblem(Icon icon, int side)
{
    auto *picture = new IconPicture(icon);
    picture->setFixedSize(side, side);
    return picture;
}

QWidget *divider(Qt::Orientation orientation)
{
    auto *line = new QWidget;
    line->setAutoFillBackground(true);
    line->setBackgroundRole(QPalette::Mid);
    if (orientation == Qt::Horizontal)
        line->setFixedHeight(1);
    else
        line->setFixedWidth(1);
    return line;
}

QFrame *card()
{
    return new Card;
}

QFrame *offerCard(Icon icon, const QString &title, QLabel *text, QPushButton *button)
{
    auto *words = column(nullptr, 0, 2);
    words->addWidget(label(title, theme::Text::Strong));
    words->addWidget(text);
    button->setMinimumWidth(104);
    button->setAccessibleDescription(title);

    QFrame *card = controls::card();
    auto *row = controls::row(card, space::L, space::L);
    row->addWidget(emblem(icon, 22));
    row->addLayout(words, 1);
    row->addWidget(button);
    return card;
}

QSplitter *splitter(QWidget *first, QWidget *second, int firstWidth)
{
    auto *splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({firstWidth, 1});
    return splitter;
}

QVBoxLayout *column(QWidget *parent, int margin, int spacing)
{
    return spacedLayout<QVBoxLayout>(parent, margin, spacing);
}

QHBoxLayout *row(QWidget *parent, int margin, int spacing)
{
    return spacedLayout<QHBoxLayout>(parent, margin, spacing);
}

void clearLayout(QLayout *layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        item->widget()->setObjectName(QString());
        item->widget()->hide();
        item->widget()->deleteLater();
    }
}

void prepareList(QAbstractItemView *view, const QString &accessibleName, const char *name)
{
    view->setObjectName(QString::fromLatin1(name));
    view->setAccessibleName(accessibleName);
    view->setFrameShape(QFrame::NoFrame);
    view->viewport()->setAutoFillBackground(false);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->verticalScrollBar()->setSingleStep(space::XL);
}

QWidget *showPopup(QWidget *content, QWidget *anchor)
{
    auto *popup = new QFrame(anchor, Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setFrameShape(QFrame::StyledPanel);
    popup->setBackgroundRole(QPalette::Base);
    popup->setAutoFillBackground(true);
    column(popup, space::S)->addWidget(content);
    popup->adjustSize();

    const QRect screen = anchor->screen()->availableGeometry();
    const QPoint below = anchor->mapToGlobal(QPoint(0, anchor->height() + space::XS));
    popup->move(std::min(below.x(), screen.right() - popup->width()),
                std::min(below.y(), screen.bottom() - popup->height()));
    popup->show();
    content->setFocus();
    return popup;
}

QString toolTipText(const QString &text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(shortened(text, 1'000), Qt::WhiteSpaceNormal);
}

QString withoutMnemonic(QString text)
{
    static const QRegularExpression mnemonic(uR"(\(&\w\)|&(.))"_s);
    return text.replace(mnemonic, uR"(\1)"_s);
}

QString menuText(const QString &text)
{
    return oneLine(text, 60).replace(u'&', u"&&"_s);
}

} // namespace daybook::controls

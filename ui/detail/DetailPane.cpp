#include "ui/detail/DetailPane.h"

#include "ui/widgets/ElidedLabel.h"
#include "ui/widgets/FlowLayout.h"
#include "ui/widgets/PageParts.h"
#include "ui/widgets/Painting.h"

#include <QAction>
#include <QEvent>
#include <QTextBrowser>

namespace daybook {
namespace {

QTextCharFormat inkOf(theme::Text style, const QColor &color)
{
    QTextCharFormat format;
    format.setFont(theme::font(style));
    format.setForeground(color);
    return format;
}

QTextCharFormat inkOf(DiffPiece::Kind kind)
{
    const theme::Colors &colors = theme::colors();
    QTextCharFormat format = inkOf(theme::Text::Body, colors.text);
    switch (kind) {
    case DiffPiece::Kind::Same:
        break;
    case DiffPiece::Kind::Removed:
        format.setBackground(theme::mix(colors.background, colors.danger, 0.16));
        format.setForeground(theme::mix(colors.text, colors.danger, 0.6));
        format.setFontStrikeOut(true);
        break;
    case DiffPiece::Kind::Added:
        format.setBackground(theme::mix(colors.background, colors.success, 0.22));
        break;
    case DiffPiece::Kind::Marked:
        format.setBackground(colors.match);
        break;
    case DiffPiece::Kind::Remark:
        format.setForeground(colors.secondary);
        break;
    }
    return format;
}

void startDetailBlock(QTextCursor &cursor, int gap)
{
    QTextBlockFormat format;
    format.setTopMargin(gap);
    format.setLineHeight(122, QTextBlockFormat::ProportionalHeight);
    if (cursor.atStart())
        cursor.setBlockFormat(format);
    else
        cursor.insertBlock(format);
}

void writeDiff(QTextCursor &cursor, const Diff &diff)
{
    bool followsRemovedWords = false;
    for (const auto &[kind, text] : diff) {
        if (followsRemovedWords && kind == DiffPiece::Kind::Added)
            cursor.insertText(u" "_s, inkOf(DiffPiece::Kind::Same));
        followsRemovedWords = kind == DiffPiece::Kind::Removed && !text.endsWith(u'\n');
        QString shown = text;
        // A line break that came or went would otherwise not show.
        if (kind != DiffPiece::Kind::Same && kind != DiffPiece::Kind::Remark && text.trimmed().isEmpty())
            shown.replace(u'\n', u"↵\n"_s);
        cursor.insertText(shown, inkOf(kind));
    }
}

void writeBlocks(QTextCursor &cursor, const Diff &diff)
{
    const theme::Colors &colors = theme::colors();
    const QTextBlockFormat plain = cursor.blockFormat();
    for (const auto &[kind, pieces] : blocksOf(diff)) {
        const bool isSame = kind == DiffPiece::Kind::Same;
        const QColor tint = kind == DiffPiece::Kind::Removed ? colors.danger : colors.success;
        const QString sign = isSame ? QString() : kind == DiffPiece::Kind::Removed ? u"−\t"_s : u"+\t"_s;
        QTextBlockFormat format = plain;
        format.setTopMargin(0);
        format.setLineHeight(paint::lineHeight(theme::Text::Body) + space::XS, QTextBlockFormat::MinimumHeight);
        format.setTabPositions({{space::L, QTextOption::LeftTab}});
        if (!isSame)
            format.setBackground(theme::mix(colors.background, tint, 0.1));
        if (cursor.atBlockStart() && cursor.blockFormat() == plain)
            cursor.setBlockFormat(format);
        else
            cursor.insertBlock(format);
        cursor.insertText(isSame ? u"\t"_s : sign, inkOf(theme::Text::Strong, tint));
        for (const auto &[part, text] : pieces) {
            QTextCharFormat ink = inkOf(part == kind ? DiffPiece::Kind::Same : part);
            if (part == kind && !isSame && pieces.size() > 1)
                ink.setBackground(theme::mix(colors.background, tint, 0.26));
            cursor.insertText(QString(text).replace(u'\n', u'\n' + sign), ink);
        }
    }
}

} // namespace

DetailPane::DetailPane(QWidget *parent)
    : QWidget(parent),
      m_title(new ElidedLabel(theme::Text::Title)),
      m_subtitle(new ElidedLabel(theme::Text::Secondary)),
      m_buttons(new FlowLayout(nullptr, space::S)),
      m_text(new QTextBrowser)
{
    m_title->setObjectName(u"detailTitle"_s);
    m_subtitle->setObjectName(u"detailSubtitle"_s);
    m_text->setObjectName(u"detailText"_s);
    m_text->setAccessibleName(tr("Details"));
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->viewport()->setAutoFillBackground(false);
    m_text->setOpenLinks(false);
    m_text->document()->setDocumentMargin(space::XL);

    QVBoxLayout *heading = controls::column(nullptr, 0, space::XS);
    heading->setContentsMargins(space::XL, space::L + 3, space::XL, space::L);
    heading->addWidget(m_title);
    heading->addWidget(m_subtitle);
    heading->addSpacing(space::S);
    heading->addLayout(m_buttons);
    QVBoxLayout *layout = controls::column(this, 0, 0);
    layout->addLayout(heading);
    layout->addWidget(controls::divider());
    layout->addWidget(m_text, 1);

    connect(m_text, &QTextBrowser::anchorClicked, this,
            [this](const QUrl &url) { emit recordChosen(url.path().toLongLong()); });
}

void DetailPane::addButton(QAction *action, const QString &text, const char *name, controls::Emphasis emphasis)
{
    QPushButton *button = page::buttonFor(action, text, name, emphasis);
    QWidget *previous = m_buttons->count() > 0 ? m_buttons->itemAt(m_buttons->count() - 1)->widget() : m_subtitle;
    m_buttons->addWidget(button);
    button->setVisible(action->isVisible());
    setTabOrder(previous, button);
    setTabOrder(button, m_text);
    connect(action, &QAction::visibleChanged, button, [action, button] { button->setVisible(action->isVisible()); });
}

void DetailPane::setDetail(const Detail &detail)
{
    const bool hasNewParts = detail.parts != m_detail.parts;
    m_detail = detail;
    m_title->setText(detail.title);
    m_title->setToolTip(controls::toolTipText(detail.title));
    m_subtitle->setText(detail.subtitle);
    if (hasNewParts)
        writeParts();
}

void DetailPane::changeEvent(QEvent *event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        writeParts();
}

void DetailPane::writeParts()
{
    const theme::Colors &colors = theme::colors();
    m_text->clear();
    QTextCursor cursor(m_text->document());
    cursor.beginEditBlock();
    const bool hasHeadings = std::ranges::any_of(m_detail.parts, &Detail::Part::heads);
    for (const Detail::Part &part : std::as_const(m_detail.parts)) {
        const int gap = hasHeadings && part.heads == 0 ? space::XS : space::L;
        startDetailBlock(cursor, cursor.atStart() ? 0 : gap);
        if (part.heads != 0) {
            QTextCharFormat link = inkOf(theme::Text::Strong, colors.accent);
            link.setAnchor(true);
            link.setAnchorHref(u"record:%1"_s.arg(part.heads));
            cursor.insertText(part.label, link);
            continue;
        }
        if (!part.label.isEmpty()) {
            cursor.insertText(part.label + (hasHeadings ? u"   "_s : QString()),
                              inkOf(theme::Text::Caption, colors.secondary));
            if (!hasHeadings)
                startDetailBlock(cursor, 0);
        }
        if (part.isByLines)
            writeBlocks(cursor, part.text);
        else
            writeDiff(cursor, part.text);
    }
    cursor.endEditBlock();
    m_text->moveCursor(QTextCursor::Start);
}

} // namespace daybook

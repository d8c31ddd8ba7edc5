#include "ui/markdown/MarkdownField.h"

#include "core/base/Strings.h"
#include "ui/markdown/Editing.h"
#include "ui/markdown/Highlighter.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/KeyGuard.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QCompleter>
#include <QRegularExpression>
#include <QStringListModel>
#include <QTextBlock>

namespace daybook {
namespace {

constexpr qreal LineGap = 5;

/// A plain text field has no setting for the space between its lines.
class AiryLayout final : public QPlainTextDocumentLayout
{
public:
    using QPlainTextDocumentLayout::QPlainTextDocumentLayout;

    QRectF blockBoundingRect(const QTextBlock &block) const override
    {
        const QRectF tight = QPlainTextDocumentLayout::blockBoundingRect(block);
        const QTextLayout *layout = block.isValid() ? block.layout() : nullptr;
        if (!layout || layout->lineCount() == 0)
            return tight;
        qreal top = 0;
        for (int index = 0; index < layout->lineCount(); ++index) {
            QTextLine line = layout->lineAt(index);
            line.setPosition({line.x(), top});
            top += qCeil(line.height()) + LineGap;
        }
        return {tight.topLeft(), QSizeF(tight.width(), top)};
    }
};

std::optional<MarkdownField::Mark> markFor(const QKeyEvent &key)
{
    using Mark = MarkdownField::Mark;
    for (const Mark mark : {Mark::Bold, Mark::Italic, Mark::Code, Mark::Link, Mark::Box}) {
        if (MarkdownField::keysOf(mark) == QKeySequence(key.keyCombination()))
            return mark;
    }
    return std::nullopt;
}

} // namespace

MarkdownField::MarkdownField(QWidget *parent) : SourceField(parent), m_completer(new QCompleter(this))
{
    auto *text = new QTextDocument(this);
    text->setDocumentLayout(new AiryLayout(text));
    text->setDocumentMargin(2);
    setDocument(text);
    QFont source = font();
    source.setStyleStrategy(QFont::PreferNoShaping); // A ligature would hide what was typed.
    setFont(source);
    setProperty(KeyGuard::TakesLinkKey, true);
    setAccessibleDescription(tr("Tab indents a list. Ctrl+Tab or Esc leaves the text."));
    m_highlighter = new markdown::Highlighter(*this);

    m_completer->setWidget(this);
    m_completer->setModel(new QStringListModel(m_completer));
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this, &MarkdownField::completeLink);
    connect(this, &SourceField::edited, this, [this] {
        if (const auto start = openLink())
            emit linkTyped(*start);
        else
            offerNames({});
    });
}

QKeySequence MarkdownField::keysOf(Mark mark)
{
    constexpr std::array Keys{"Ctrl+B"_L1, "Ctrl+I"_L1, "Ctrl+Shift+M"_L1, "Ctrl+K"_L1, "Ctrl+Return"_L1};
    return QString(Keys.at(std::size_t(mark)));
}

void MarkdownField::toggle(Mark mark)
{
    static const QRegularExpression address(uR"(^https?://[^\s()]+$)"_s);
    if (isReadOnly())
        return;
    QTextCursor cursor = textCursor();
    if (mark == Mark::Code)
        markdown::toggleCode(cursor);
    else if (mark == Mark::Link)
        markdown::makeLink(cursor, address.match(QApplication::clipboard()->text().left(2'000)).captured());
    else if (mark == Mark::Box)
        markdown::toggleBox(cursor);
    else
        markdown::toggleMarks(cursor, mark == Mark::Bold ? u"**"_s : u"_"_s);
    setTextCursor(cursor);
}

bool MarkdownField::event(QEvent *event)
{
    const QEvent::Type type = event->type();
    if (m_highlighter
        && (type == QEvent::Resize || type == QEvent::Show || type == QEvent::PaletteChange
            || type == QEvent::FontChange))
        m_highlighter->schedule();
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress)
        return SourceField::event(event);

    const auto &key = *static_cast<QKeyEvent *>(event);
    const bool isTab =
        (key.key() == Qt::Key_Tab || key.key() == Qt::Key_Backtab) && !key.modifiers().testFlag(Qt::ControlModifier);
    if (type == QEvent::ShortcutOverride && markFor(key)) {
        event->accept();
        return true;
    }
    if (type == QEvent::KeyPress && isTab && m_completer->popup()->isVisible()) {
        event->ignore(); // The completer takes it.
        return true;
    }
    if (type == QEvent::KeyPress && (key.key() == Qt::Key_Tab || key.key() == Qt::Key_Backtab)) {
        const bool isForward = key.key() == Qt::Key_Tab && !key.modifiers().testFlag(Qt::ShiftModifier);
        return (isTab && takeTab(isForward)) || focusNextPrevChild(isForward);
    }
    return SourceField::event(event);
}

/// Tab never leaves the text, so that what is typed next cannot land on a switch.
bool MarkdownField::takeTab(bool isInward)
{
    QTextCursor cursor = textCursor();
    const bool canShift = cursor.selectedText().contains(QChar::ParagraphSeparator)
                          || markdown::LineStart::of(cursor.block().text())
                          || m_highlighter->fenceBefore(cursor.block()).isOpen();
    return (canShift && !isReadOnly() && markdown::shiftLines(cursor, isInward)) || isInward;
}

bool MarkdownField::viewportEvent(QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type < QEvent::MouseButtonPress || type > QEvent::MouseMove)
        return SourceField::viewportEvent(event);
    // Qt takes the gap below a line for that line's end.
    const auto *mouse = static_cast<QMouseEvent *>(event);
    const QTextBlock block = cursorForPosition(mouse->pos()).block();
    const qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
    QPointF position = mouse->position();
    for (int index = 0; index < block.layout()->lineCount(); ++index) {
        const QRectF line = block.layout()->lineAt(index).rect().translated(0, top);
        if (position.y() >= line.bottom() - 1 && position.y() <= line.bottom() + LineGap + 1)
            position.setY(line.center().y());
    }
    QMouseEvent moved(type, position, mouse->globalPosition(), mouse->button(), mouse->buttons(), mouse->modifiers());
    const bool isHandled = SourceField::viewportEvent(&moved);
    event->setAccepted(moved.isAccepted());
    return isHandled;
}

void MarkdownField::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (m_completer->popup()->isVisible() && (isEnter || event->key() == Qt::Key_Escape))
        return event->ignore(); // The completer takes it.
    if (const auto mark = markFor(*event))
        return toggle(*mark);
    if (!isEnter || isReadOnly())
        return SourceField::keyPressEvent(event);

    QTextCursor cursor = textCursor();
    if (m_highlighter->fenceBefore(cursor.block()).isOpen())
        markdown::continueCode(cursor);
    else if (event->modifiers().testFlag(Qt::ShiftModifier) || !markdown::continueList(cursor))
        cursor.insertText(u"\n"_s);
    setTextCursor(cursor);
}

std::optional<QString> MarkdownField::openLink() const
{
    constexpr qsizetype LongestName = 80;
    const QTextCursor cursor = textCursor();
    const QString before = cursor.block().text().left(cursor.positionInBlock()).right(LongestName);
    const qsizetype start = before.lastIndexOf(u"[[");
    if (start < 0 || before.indexOf(u']', start) >= 0 || m_highlighter->fenceBefore(cursor.block()).isOpen())
        return std::nullopt;
    return before.sliced(start + 2);
}

void MarkdownField::offerNames(const QStringList &names)
{
    if (names.isEmpty() || !openLink())
        return m_completer->popup()->hide();
    static_cast<QStringListModel *>(m_completer->model())->setStringList(names);
    QRect below = cursorRect();
    below.setWidth(std::min(360, width()));
    m_completer->complete(below);
    m_completer->popup()->setAccessibleName(tr("Records to link to"));
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void MarkdownField::completeLink(const QString &name)
{
    const auto start = openLink();
    if (!start)
        return;
    QTextCursor cursor = textCursor();
    const bool isClosed = cursor.block().text().mid(cursor.positionInBlock(), 2) == u"]]";
    const int end = cursor.position() + (isClosed ? 2 : 0);
    cursor.setPosition(cursor.position() - int(start->size()));
    cursor.setPosition(end, QTextCursor::KeepAnchor);
    cursor.insertText(name + u"]]"_s);
    setTextCursor(cursor);
}

} // namespace daybook

#include "ui/editor/BodyField.h"

#include "core/base/Strings.h"
#include "ui/editor/MarkdownView.h"
#include "ui/editor/TextFields.h"

namespace daybook {
namespace {

/// Rendering more than this would hold up the window, so a longer text is shown as its source.
constexpr qsizetype LongestPreview = 20'000;

} // namespace

BodyField::BodyField(QWidget *parent) : QStackedWidget(parent), m_preview(new MarkdownView), m_source(new SourceField)
{
    m_preview->setObjectName(u"bodyPreview"_s);
    m_preview->setAccessibleName(tr("Text"));
    m_preview->setAccessibleDescription(tr("Press Enter to edit"));
    m_source->setObjectName(u"bodyInput"_s);
    m_source->setAccessibleName(tr("Text, in Markdown"));
    m_source->setPlaceholderText(tr("Write here. Markdown works."));
    addWidget(m_source);
    addWidget(m_preview);

    connect(m_preview, &MarkdownView::editRequested, this, &BodyField::startTyping);
    connect(m_source, &SourceField::edited, this, [this] {
        m_text = m_source->text();
        setEditing(true);
        emit edited();
    });
}

void BodyField::showText(const QString &text)
{
    m_text = text;
    showPage();
}

void BodyField::setHighlight(const QStringList &highlight)
{
    m_preview->setHighlight(highlight);
}

void BodyField::setEditing(bool editing)
{
    if (std::exchange(m_isEditing, editing) == editing)
        return;
    showPage();
    emit editingChanged(editing);
}

void BodyField::startTyping(const QString &context)
{
    setEditing(true);
    QTextCursor cursor = m_source->textCursor();
    cursor.movePosition(QTextCursor::End);
    // The source has marks that the rendered text lacks, so ever shorter ends of the context are tried.
    const QString source = m_source->text();
    for (qsizetype length = std::min<qsizetype>(context.size(), 40); length > 0; length /= 2) {
        if (const qsizetype at = source.indexOf(context.right(length)); at >= 0) {
            cursor.setPosition(int(at + length));
            break;
        }
    }
    m_source->setTextCursor(cursor);
    m_source->setFocus();
}

void BodyField::showPage()
{
    const bool showsSource = m_isEditing || m_text.trimmed().isEmpty() || m_text.size() > LongestPreview;
    if (showsSource)
        m_source->showText(m_text);
    else
        m_preview->showMarkdown(m_text);
    const bool hadFocus = currentWidget()->hasFocus();
    setCurrentWidget(showsSource ? static_cast<QWidget *>(m_source) : m_preview);
    if (hadFocus)
        currentWidget()->setFocus();
}

} // namespace daybook

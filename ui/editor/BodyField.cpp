#include "ui/editor/BodyField.h"

#include "core/base/Text.h"
#include "ui/editor/MarkdownView.h"
#include "ui/editor/TextFields.h"
#include "ui/widgets/Controls.h"

#include <QStackedWidget>

namespace daybook {
namespace {

/// Rendering more than this would hold up the window, so the rest of a longer text is seen in its source.
constexpr qsizetype LongestPreview = 12'000;

} // namespace

BodyField::BodyField(QWidget *parent)
    : QWidget(parent),
      m_pages(new QStackedWidget),
      m_preview(new MarkdownView),
      m_source(new SourceField),
      m_showAll(controls::button(tr("This is only the start. Show all"), "showAllButton"))
{
    m_preview->setObjectName(u"bodyPreview"_s);
    m_preview->setAccessibleName(tr("Text"));
    m_preview->setAccessibleDescription(tr("Press Enter to edit"));
    m_source->setObjectName(u"bodyInput"_s);
    m_source->setAccessibleName(tr("Text, in Markdown"));
    m_source->setPlaceholderText(tr("Write here. Markdown works."));
    m_pages->addWidget(m_source);
    m_pages->addWidget(m_preview);
    auto *column = controls::column(this);
    column->addWidget(m_pages);
    column->addWidget(m_showAll);
    m_showAll->hide();

    connect(m_showAll, &QPushButton::clicked, this, [this] { startTyping(m_text.left(LongestPreview - 10)); });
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
    const bool showsSource = m_isEditing || m_text.trimmed().isEmpty();
    if (showsSource)
        m_source->showText(m_text);
    else
        m_preview->showMarkdown(shortened(m_text, LongestPreview));
    m_showAll->setVisible(!showsSource && m_text.size() > LongestPreview);
    const bool hadFocus = m_pages->currentWidget()->hasFocus();
    m_pages->setCurrentWidget(showsSource ? static_cast<QWidget *>(m_source) : m_preview);
    if (hadFocus)
        m_pages->currentWidget()->setFocus();
}

} // namespace daybook

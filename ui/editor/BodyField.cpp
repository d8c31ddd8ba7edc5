#include "ui/editor/BodyField.h"

#include "core/base/Folding.h"
#include "core/platform/System.h"
#include "ui/markdown/FindBar.h"
#include "ui/markdown/MarkdownView.h"
#include "ui/widgets/Controls.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QStackedWidget>
#include <QToolButton>

namespace daybook {
namespace {

/// Rendering more than this at once would hold up the window.
constexpr qsizetype LongestPart = 12'000;

/// Windows reports AltGr as Ctrl and Alt, and on macOS Option types characters.
bool makesShortcut(Qt::KeyboardModifiers held)
{
    const bool typesWithAlt = ThisSystem == System::Mac
                                  ? !held.testFlag(Qt::ControlModifier)
                                  : ThisSystem == System::Windows && held.testFlag(Qt::ControlModifier);
    if (held.testFlag(Qt::AltModifier) && typesWithAlt)
        return false;
    return held.testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

} // namespace

BodyField::BodyField(QWidget *parent)
    : QWidget(parent),
      m_pages(new QStackedWidget),
      m_source(new MarkdownField),
      m_preview(new MarkdownView),
      m_find(new FindBar(*m_source)),
      m_partLabel(controls::label({}, theme::Text::Secondary)),
      m_earlier(controls::iconButton(Icon::ChevronLeft, tr("Previous part"), "earlierPart")),
      m_later(controls::iconButton(Icon::ChevronRight, tr("Next part"), "laterPart")),
      m_pager(buildPager())
{
    m_preview->setObjectName(u"bodyPreview"_s);
    m_preview->setAccessibleName(tr("Text"));
    m_preview->setAccessibleDescription(tr("Press Enter to edit"));
    m_preview->installEventFilter(this);
    m_source->setObjectName(u"bodyInput"_s);
    m_source->setAccessibleName(tr("Text, in Markdown"));
    m_source->setPlaceholderText(tr("Write here. Markdown works."));
    m_pages->addWidget(m_source);
    m_pages->addWidget(m_preview);
    auto *column = controls::column(this);
    column->addWidget(m_find);
    column->addWidget(m_pages, 1);
    column->addWidget(m_pager);
    m_pager->hide();

    connect(m_preview, &MarkdownView::editRequested, this,
            [this](qsizetype position, std::optional<int> height) { startTyping(inText(position), height); });
    connect(m_preview, &MarkdownView::boxClicked, this, [this](qsizetype position) { tick(inText(position)); });
    connect(m_source, &SourceField::edited, this, [this] {
        m_text = m_source->text();
        setEditing(true);
        emit edited();
    });
}

QWidget *BodyField::buildPager()
{
    m_partLabel->setObjectName(u"partLabel"_s);
    QPushButton *all = controls::button(tr("Show all as source"), "showAllButton", controls::Emphasis::Quiet);
    auto *pager = new QWidget;
    QHBoxLayout *row = controls::row(pager, 0, space::XS);
    row->addWidget(m_earlier);
    row->addWidget(m_partLabel);
    row->addWidget(m_later);
    row->addStretch();
    row->addWidget(all);
    connect(all, &QPushButton::clicked, this, [this] { startTyping(m_parts[m_part].start); });
    for (QToolButton *button : {m_earlier, m_later}) {
        connect(button, &QToolButton::clicked, this, [this, button] {
            m_part += button == m_later ? 1 : -1;
            showPage();
        });
    }
    return pager;
}

void BodyField::showText(const QString &text)
{
    const bool wasEmpty = std::exchange(m_text, text).isEmpty();
    if (wasEmpty)
        goToFirstMatch();
    showPage();
}

void BodyField::setStandIn(const QString &markdown)
{
    if (std::exchange(m_standIn, markdown) != markdown)
        showPage();
}

void BodyField::setHighlight(const QStringList &highlight)
{
    if (std::exchange(m_highlight, highlight) == highlight)
        return;
    goToFirstMatch();
    showPage();
    m_preview->setHighlight(highlight);
}

void BodyField::goToFirstMatch()
{
    m_part = 0;
    m_parts = markdown::partsOf(m_text, LongestPart);
    if (m_parts.size() == 1 || m_highlight.isEmpty())
        return;
    const auto found = std::ranges::find_if(m_parts, [this](const markdown::Part &part) {
        return !matchSpans(QStringView(m_text).sliced(part.start, part.length), m_highlight).isEmpty();
    });
    m_part = found == m_parts.end() ? 0 : found - m_parts.begin();
}

void BodyField::setEditing(bool editing)
{
    if (std::exchange(m_isEditing, editing) == editing)
        return;
    showPage();
    emit editingChanged(editing);
}

void BodyField::startTyping(std::optional<qsizetype> position, std::optional<int> height)
{
    setEditing(true);
    m_source->moveCursorTo(position.value_or(m_text.size()), height);
    m_source->setFocus();
}

void BodyField::findAndReplace()
{
    if (!m_isEditing)
        startTyping(0);
    m_find->open();
}

qsizetype BodyField::inText(qsizetype inPart) const
{
    const markdown::Part &part = m_parts[m_part];
    return part.start + std::clamp<qsizetype>(inPart - part.lead.size(), 0, part.length);
}

void BodyField::tick(qsizetype position)
{
    const int scrolled = m_preview->verticalScrollBar()->value();
    m_text[position] = m_text[position] == u' ' ? u'x' : u' ';
    showPage();
    m_preview->document()->size(); // Lays it out, so that the scroll bar has its range.
    m_preview->verticalScrollBar()->setValue(scrolled);
    emit edited();
}

bool BodyField::eventFilter(QObject *watched, QEvent *event)
{
    // What is typed on the rendered text belongs in it.
    const auto *key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event) : nullptr;
    if (!key || key->text().trimmed().isEmpty() || !key->text().front().isPrint() || makesShortcut(key->modifiers()))
        return QWidget::eventFilter(watched, event);
    startTyping();
    return QCoreApplication::sendEvent(m_source, event);
}

void BodyField::showPage()
{
    const bool isEmpty = QStringView(m_text).trimmed().isEmpty();
    const bool showsSource = m_isEditing || (isEmpty && m_standIn.isEmpty());
    if (showsSource) {
        m_source->showText(m_text);
    } else {
        m_parts = markdown::partsOf(m_text, LongestPart);
        m_part = std::clamp<qsizetype>(m_part, 0, m_parts.size() - 1);
        const markdown::Part &part = m_parts[m_part];
        m_preview->showMarkdown(isEmpty ? m_standIn : QString(part.lead + m_text.sliced(part.start, part.length)));
        m_partLabel->setText(tr("Part %1 of %2").arg(m_part + 1).arg(m_parts.size()));
        m_earlier->setEnabled(m_part > 0);
        m_later->setEnabled(m_part + 1 < m_parts.size());
    }
    const bool hadFocus = m_pages->currentWidget()->hasFocus()
                          || (!showsSource && m_find->isAncestorOf(focusWidget()) && focusWidget()->hasFocus());
    m_pager->setVisible(!showsSource && m_parts.size() > 1);
    m_pages->setCurrentWidget(showsSource ? static_cast<QWidget *>(m_source) : m_preview);
    if (hadFocus)
        m_pages->currentWidget()->setFocus();
    if (!showsSource)
        m_find->hide();
}

} // namespace daybook

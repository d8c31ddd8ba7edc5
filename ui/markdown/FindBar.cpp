#include "ui/markdown/FindBar.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/Wording.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace daybook {

FindBar::FindBar(QPlainTextEdit &field, QWidget *parent)
    : QWidget(parent),
      m_field(field),
      m_wanted(controls::searchField(tr("Find in the text"), "findInput")),
      m_replacement(new QLineEdit),
      m_count(controls::label({}, theme::Text::Secondary))
{
    m_replacement->setObjectName(u"replaceInput"_s);
    m_replacement->setPlaceholderText(tr("Replace with"));
    m_replacement->setAccessibleName(tr("Replace with"));
    m_count->setObjectName(u"findCount"_s);
    QToolButton *previous = controls::iconButton(Icon::ChevronUp, tr("Previous"), "findPrevious");
    QToolButton *next = controls::iconButton(Icon::ChevronDown, tr("Next"), "findNext");
    QPushButton *one = controls::button(tr("Replace"), "replaceOne", controls::Emphasis::Quiet);
    QPushButton *all = controls::button(tr("All"), "replaceAll", controls::Emphasis::Quiet);
    all->setAccessibleName(tr("Replace all"));

    QVBoxLayout *column = controls::column(this, 0, space::XS);
    for (const QList<QWidget *> &widgets :
         {QList<QWidget *>{m_wanted, m_count, previous, next}, QList<QWidget *>{m_replacement, one, all}}) {
        QHBoxLayout *row = controls::row(nullptr, 0, space::XS);
        column->addLayout(row);
        for (QWidget *widget : widgets)
            row->addWidget(widget);
    }
    setTabOrder(m_wanted, m_replacement);
    hide();

    connect(m_wanted, &QLineEdit::textChanged, this, [this] { findFrom(m_field.textCursor().selectionStart(), true); });
    connect(next, &QToolButton::clicked, this, [this] { findFrom(m_field.textCursor().selectionEnd(), true); });
    connect(previous, &QToolButton::clicked, this, [this] { findFrom(m_field.textCursor().selectionStart(), false); });
    connect(one, &QPushButton::clicked, this, &FindBar::replaceOne);
    connect(all, &QPushButton::clicked, this, &FindBar::replaceAll);
}

void FindBar::open()
{
    if (const QString selected = m_field.textCursor().selectedText();
        !selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        m_wanted->setText(selected);
    show();
    m_wanted->setFocus();
    m_wanted->selectAll();
}

void FindBar::findFrom(int position, bool isForward)
{
    const QString text = m_field.document()->toRawText();
    const QString wanted = m_wanted->text();
    const qsizetype count = wanted.isEmpty() ? 0 : text.count(wanted, Qt::CaseInsensitive);
    m_count->setText(wanted.isEmpty() ? QString() : wording::quantity(count, tr("%1 match"), tr("%1 matches")));
    if (count == 0)
        return;
    const auto find = [&](qsizetype from) {
        return isForward ? text.indexOf(wanted, from, Qt::CaseInsensitive)
                         : text.lastIndexOf(wanted, from - 1, Qt::CaseInsensitive);
    };
    const qsizetype found = find(position);
    QTextCursor cursor = m_field.textCursor();
    cursor.setPosition(int(found >= 0 ? found : find(0)));
    cursor.setPosition(cursor.position() + int(wanted.size()), QTextCursor::KeepAnchor);
    m_field.setTextCursor(cursor);
}

void FindBar::replaceOne()
{
    QTextCursor cursor = m_field.textCursor();
    if (!m_field.isReadOnly() && cursor.hasSelection()
        && cursor.selectedText().compare(m_wanted->text(), Qt::CaseInsensitive) == 0)
        cursor.insertText(m_replacement->text());
    findFrom(cursor.selectionEnd(), true);
}

void FindBar::replaceAll()
{
    const QString wanted = m_wanted->text();
    if (wanted.isEmpty() || m_field.isReadOnly())
        return;
    const QString text = m_field.document()->toRawText();
    QList<qsizetype> places;
    for (qsizetype at = 0; (at = text.indexOf(wanted, at, Qt::CaseInsensitive)) >= 0; at += wanted.size())
        places.prepend(at);
    QTextCursor cursor(m_field.document());
    cursor.beginEditBlock();
    for (const qsizetype at : std::as_const(places)) {
        cursor.setPosition(int(at));
        cursor.setPosition(int(at + wanted.size()), QTextCursor::KeepAnchor);
        cursor.insertText(m_replacement->text());
    }
    cursor.endEditBlock();
    m_count->setText(tr("%1 replaced").arg(QLocale().toString(places.size())));
}

void FindBar::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool isBackward = event->modifiers().testFlag(Qt::ShiftModifier);
    if (event->key() == Qt::Key_Escape) {
        m_field.setFocus();
        hide();
    } else if (isEnter && m_replacement->hasFocus()) {
        replaceOne();
    } else if (isEnter) {
        findFrom(isBackward ? m_field.textCursor().selectionStart() : m_field.textCursor().selectionEnd(), !isBackward);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace daybook

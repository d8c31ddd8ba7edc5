#include "ui/lists/RecordPicker.h"

#include "core/base/Folding.h"
#include "ui/lists/ListRequests.h"
#include "ui/lists/RowList.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Wording.h"

#include <QAction>
#include <QKeyEvent>
#include <QLineEdit>

namespace daybook {
namespace {

/// Their keys count down from -1.
QList<Row> matchingCommands(const QList<QPointer<QAction>> &commands, const QString &text)
{
    const QStringList words = folded(text).split(u' ', Qt::SkipEmptyParts);
    QList<Row> rows;
    for (qsizetype index = 0; index < commands.size() && !words.isEmpty(); ++index) {
        const QAction *command = commands[index];
        const QString name = command ? controls::withoutMnemonic(command->text()) : QString();
        if (std::ranges::all_of(words, [key = folded(name)](const QString &word) { return key.contains(word); })) {
            rows.append({.key = -1 - index,
                         .icon = Icon::ChevronRight,
                         .tint = &theme::Colors::accent,
                         .title = name,
                         .detail = tr("Command"),
                         .time = command->shortcut().toString(QKeySequence::NativeText)});
        }
    }
    return rows;
}

} // namespace

RecordPicker::RecordPicker(AsyncStore &store, Offer offer, QWidget *parent)
    : QDialog(parent),
      m_store(store),
      m_offer(std::move(offer)),
      m_field(controls::searchField(m_offer.prompt, "pickerInput")),
      m_list(new RowList(tr("Matches"), "pickerList"))
{
    setObjectName(u"recordPicker"_s);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(m_offer.prompt);
    m_field->setPlaceholderText({});
    resize(560, 440);
    m_list->setFocusPolicy(Qt::NoFocus);
    QVBoxLayout *column = controls::column(this, space::M);
    column->addWidget(controls::label(m_offer.prompt, theme::Text::Strong));
    column->addWidget(m_field);
    column->addWidget(m_list, 1);

    connect(m_field, &QLineEdit::textChanged, this, &RecordPicker::search);
    connect(m_list, &RowList::clicked, this, &RecordPicker::take);
    search();
}

void RecordPicker::askForSuccessor(AsyncStore &store, const QList<RecordId> &replaced, QWidget *parent)
{
    auto *picker = new RecordPicker(store, {tr("Replaced by which entry?"), Kind::Entry, replaced}, parent);
    connect(picker, &RecordPicker::picked, &store, [&store, replaced](RecordId successor) {
        store.runUndoable(
            tr("Marked %1 as replaced").arg(wording::quantity(replaced.size(), tr("%1 entry"), tr("%1 entries"))),
            listrequests::markReplaced(replaced, successor));
    });
    picker->open();
}

void RecordPicker::search()
{
    m_isSearching = true;
    const QString text = m_field->text().trimmed();
    m_store.run(m_request, this, listrequests::candidates(text, m_offer.kind),
                [this, text](const Result<QList<Row>> &found) {
                    QList<Row> rows = found.value_or(QList<Row>());
                    rows.removeIf([this](const Row &row) { return m_offer.leftOut.contains(row.key); });
                    m_list->clearSelection();
                    m_list->setRows(matchingCommands(m_offer.commands, text) + rows);
                    m_list->ensureSelection();
                    m_isSearching = false;
                    if (std::exchange(m_takesWhenFound, false))
                        take();
                });
}

void RecordPicker::take()
{
    // Whoever types fast presses Enter before the rows for that text have come.
    m_takesWhenFound = m_isSearching;
    const qint64 key = m_list->selectedKey();
    if (m_isSearching || key == 0)
        return;
    accept();
    if (key > 0)
        emit picked(key);
    else if (QAction *command = m_offer.commands[-1 - key])
        command->trigger();
}

void RecordPicker::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        take();
    } else if (key == Qt::Key_Down || key == Qt::Key_Up) {
        const int row = m_list->currentIndex().row() + (key == Qt::Key_Down ? 1 : -1);
        if (const QModelIndex next = m_list->rows().index(row); next.isValid())
            m_list->setCurrentIndex(next);
    } else {
        QDialog::keyPressEvent(event);
    }
}

} // namespace daybook

#pragma once

#include "core/history/History.h"
#include "tests/ui/support/UiStore.h"
#include "ui/lists/RowList.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QLabel>
#include <QTextBrowser>

/// What a person does to the pages beside the journal, and sees in them.
namespace daybook::test {

inline Caller claude()
{
    return Caller::agent(u"claude-code"_s);
}

inline void click(const QObject &parent, const char *name)
{
    auto *button = child<QAbstractButton>(parent, name);
    if (!button->isVisible() || !button->isEnabled())
        throw std::runtime_error(std::string("Cannot click ") + name);
    QTest::mouseClick(button, Qt::LeftButton);
}

inline void clickSegment(const QObject &parent, const char *name, int choice)
{
    QTest::mouseClick(child(parent, name)->findChildren<QAbstractButton *>().at(choice), Qt::LeftButton);
}

inline void clickIndex(QAbstractItemView *view, const QModelIndex &index, Qt::KeyboardModifiers modifiers = {})
{
    view->setFocus();
    QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers, view->visualRect(index).center());
}

inline void clickRow(RowList *list, int row, Qt::KeyboardModifiers modifiers = {})
{
    clickIndex(list, list->rows().index(row), modifiers);
}

/// The list, with its model checked from now on.
inline RowList *checkedList(const QObject &parent, const char *name)
{
    auto *list = child<RowList>(parent, name);
    new QAbstractItemModelTester(list->model(), list);
    return list;
}

inline QStringList shownRows(const QAbstractItemView *view, const QModelIndex &parent = {})
{
    QStringList rows;
    for (int row = 0; row < view->model()->rowCount(parent); ++row)
        rows.append(view->model()->index(row, 0, parent).data().toString());
    return rows;
}

inline QString labelText(const QObject &parent, const char *name)
{
    return child<QLabel>(parent, name)->text();
}

inline QString detailText(const QObject &parent)
{
    return child<QTextBrowser>(parent, "detailText")->toPlainText();
}

/// Presses Undo on the last message.
inline void undoAnnounced(UiStore &ui)
{
    must(History(ui.store, Caller::window()).undo(ui.undoable));
    ui.settle();
}

} // namespace daybook::test

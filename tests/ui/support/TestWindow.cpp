#include "tests/ui/support/TestWindow.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QLabel>

namespace daybook::test {

void TestWindow::open()
{
    if (window)
        window->close();
    window.reset();
    window = std::make_unique<MainWindow>(async, preferences);
    for (const char *list : {"timeline", "pageList", "facetList"})
        new QAbstractItemModelTester(child<QListView>(*window, list)->model(), window.get());
    showActive(*window);
    settle();
}

void TestWindow::press(const QKeySequence &keys)
{
    QTest::keySequence(QApplication::focusWidget() ? QApplication::focusWidget() : window.get(), keys);
    settle();
}

void TestWindow::type(const QString &text)
{
    typeInto(nullptr, text);
    settle();
}

void TestWindow::click(const char *button)
{
    const auto named = window->findChildren<QAbstractButton *>(QString::fromLatin1(button));
    const auto found = std::ranges::find_if(named, &QWidget::isVisible);
    if (found == named.end())
        throw std::runtime_error(std::string("No button on show is called ") + button);
    (*found)->click();
    settle();
}

void TestWindow::trigger(const char *action)
{
    child<QAction>(*window, action)->trigger();
    settle();
}

void TestWindow::clickRow(const char *list, const QString &text, Qt::KeyboardModifiers modifiers)
{
    auto *view = child<QListView>(*window, list);
    const QModelIndexList rows =
        view->model()->match(view->model()->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchExactly);
    if (rows.isEmpty())
        throw std::runtime_error("No row reads " + text.toStdString());
    view->scrollTo(rows.first());
    QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers, view->visualRect(rows.first()).center());
    settle();
}

QStringList TestWindow::titles() const
{
    QStringList titles;
    for (int row = 0; row < timeline().model()->rowCount(); ++row)
        titles += timeline().model()->index(row, 0).data().toString();
    return titles;
}

QStringList TestWindow::selectedTitles() const
{
    QStringList titles;
    for (const QModelIndex &row : timeline().selectionModel()->selectedRows())
        titles += row.data().toString();
    return titles;
}

QString TestWindow::label(const char *name) const
{
    return child<QLabel>(*window, name)->text();
}

void typeInto(QWidget *widget, const QString &text)
{
    if (widget)
        widget->setFocus();
    for (const char32_t character : text.toUcs4()) {
        if (!QApplication::focusWidget())
            throw std::runtime_error("Nothing has the focus");
        QTest::sendKeyEvent(QTest::Click, QApplication::focusWidget(),
                            character == U'\n' ? Qt::Key_Return : Qt::Key_unknown, QString::fromUcs4(&character, 1),
                            {});
    }
}

} // namespace daybook::test

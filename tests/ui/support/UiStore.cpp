#include "tests/ui/support/UiStore.h"

#include "core/merge/Merge.h"

#include <QDir>
#include <QDirIterator>
#include <QDropEvent>

namespace daybook::test {

UiStore::UiStore()
{
    QObject::connect(&async.notifier(), &Notifier::failed, &async,
                     [this](const Error &error) { errors += error.message; });
    QObject::connect(&async.notifier(), &Notifier::announced, &async, [this](const QString &message, ChangeId change) {
        messages += message;
        undoable = change;
    });
}

void UiStore::settle()
{
    // A result can post an event that asks for more work, as when a list fetches its next page.
    for (int round = 0; round < 3; ++round) {
        async.checkForChanges();
        if (!QTest::qWaitFor([this] { return async.isIdle(); }, 20'000))
            throw std::runtime_error("The store's work did not end");
    }
}

void mergeInto(Store &target, const Store &source)
{
    must(mergeFile(target, source.path()));
}

void damageTable(Store &store, const char *table)
{
    qint64 page = 0;
    qint64 size = 0;
    must(store.database().locked([&](Connection &sql) -> Result<> {
        sql.execute("PRAGMA wal_checkpoint(TRUNCATE)");
        page = *sql.value("SELECT rootpage FROM sqlite_master WHERE name = ?", QString::fromLatin1(table));
        size = *sql.value("PRAGMA page_size");
        return {};
    }));
    store.database().close();
    writeFile(store.path(), readFile(store.path()).replace((page - 1) * size, size, QByteArray(size, 'x')));
}

QStringList draftFilesOf(const Store &store)
{
    QStringList files;
    for (QDirIterator all(store.options().stateFolder + u"/drafts"_s, {u"*.json"_s}, QDir::Files,
                          QDirIterator::Subdirectories);
         all.hasNext();)
        files += all.next();
    return files;
}

void showActive(QWidget &widget, QSize size)
{
    widget.resize(size);
    widget.show();
    widget.activateWindow();
    if (!QTest::qWaitForWindowActive(&widget))
        throw std::runtime_error("The window did not become active");
}

Qt::DropAction dropOnto(QWidget &widget, QPoint point, const QMimeData &data)
{
    constexpr Qt::DropActions Offered = Qt::CopyAction | Qt::MoveAction;
    using Point = std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint>;
    QDragEnterEvent enter(Point{point}, Offered, &data, Qt::LeftButton, Qt::ShiftModifier);
    QDropEvent drop(point, Offered, &data, Qt::LeftButton, Qt::ShiftModifier);
    QCoreApplication::sendEvent(&widget, &enter);
    QCoreApplication::sendEvent(&widget, &drop);
    return drop.dropAction();
}

void screenshot(QWidget &widget, const QString &name)
{
    if (const QString folder = qEnvironmentVariable("DAYBOOK_SCREENSHOTS"); !folder.isEmpty())
        widget.grab().save(QDir(folder).filePath(name + u".png"_s));
}

} // namespace daybook::test

#include "ui/trash/TrashView.h"

#include "core/base/Text.h"
#include "ui/backup/BackupWords.h"
#include "ui/detail/DetailPane.h"
#include "ui/lists/RowList.h"
#include "ui/trash/TrashRequests.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/Keys.h"
#include "ui/widgets/Messages.h"
#include "ui/widgets/PageParts.h"
#include "ui/widgets/Wording.h"

#include <QStackedLayout>

namespace daybook {
namespace {

QString recordQuantity(qint64 count)
{
    return wording::quantity(count, TrashView::tr("%1 record"), TrashView::tr("%1 records"));
}

} // namespace

TrashView::TrashView(AsyncStore &store, QWidget *parent)
    : View(store, parent),
      m_list(new RowList(tr("Trash"), "trashList")),
      m_pane(new DetailPane),
      m_restore(page::command(m_list, tr("&Restore"), "restoreAction", Icon::Undo, u"Ctrl+R"_s)),
      m_purge(page::action(m_list, tr("&Delete for Good…"), "purgeAction", Icon::Trash, keys::remove())),
      m_emptyAll(page::action(m_list, tr("&Empty the Trash…"), "emptyTrashAction")),
      m_pages(new QStackedLayout(this))
{
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->addRowButton(m_restore);
    m_pane->addButton(m_restore, tr("Restore"), "restore", controls::Emphasis::Primary);
    m_pane->addButton(m_purge, tr("Delete for good…"), "purge");

    QPushButton *emptyAll = page::buttonFor(m_emptyAll, tr("Empty…"), "emptyTrash", controls::Emphasis::Quiet);
    m_splitter = controls::splitter(page::listPane(tr("Trash"), m_list, {emptyAll}), m_pane, page::ListWidth);
    m_pages->addWidget(new QWidget);
    m_pages->addWidget(new EmptyState(Icon::Trash, tr("The trash is empty"),
                                      tr("Whatever you or Claude remove waits here until you restore it or delete it "
                                         "for good. Claude cannot empty the trash.")));
    m_pages->addWidget(m_splitter);
    setFocusProxy(m_list);
    showSelected();

    connect(&m_list->rows(), &RowModel::moreWanted, this, &TrashView::reload);
    connect(m_list, &RowList::picked, this, &TrashView::showSelected);
    connect(m_restore, &QAction::triggered, this, &TrashView::restoreSelected);
    connect(m_purge, &QAction::triggered, this, [this] {
        const QList<RecordId> ids = m_list->selectedKeys();
        const QString title = oneLine(m_list->rows().indexOf(ids.value(0)).data().toString(), 60);
        const QString what = ids.size() == 1 ? tr("“%1”").arg(title) : recordQuantity(ids.size());
        this->store().run(this, trashrequests::countPurge(ids),
                          [this, ids, what](qint64 count) { confirmPurge(ids, what, count - ids.size()); });
    });
    connect(m_emptyAll, &QAction::triggered, this, [this] {
        // What is confirmed is this list, so that nothing which is removed while the question is open goes with it.
        this->store().run(this, trashrequests::everything(),
                          [this](const QList<RecordId> &ids) { confirmPurge(ids, recordQuantity(ids.size())); });
    });
}

QVariantMap TrashView::saveState() const
{
    return {{u"splitter"_s, m_splitter->saveState()}, {u"selected"_s, m_list->selectedKey()}};
}

void TrashView::restoreState(const QVariantMap &state)
{
    m_splitter->restoreState(state.value(u"splitter"_s).toByteArray());
    m_remembered = state.value(u"selected"_s).toLongLong();
}

void TrashView::reveal(const Record &record)
{
    m_wanted = record.id;
    reload();
}

void TrashView::reload()
{
    store().run(m_listing, this, trashrequests::listing(m_list->rows().limit()),
                [this](const Page<Row> &page) { present(page); });
}

void TrashView::present(const Page<Row> &page)
{
    const bool hasMore = page.total > page.items.size();
    m_pages->setCurrentIndex(page.total == 0 ? 1 : 2);
    m_emptyAll->setEnabled(page.total > 0);
    m_list->setRows(page.items, hasMore);
    if (m_wanted != 0 && !m_list->select(m_wanted) && hasMore)
        return m_list->rows().fetchMore({});
    m_wanted = 0;
    m_list->ensureSelection(std::exchange(m_remembered, 0));
}

void TrashView::showSelected()
{
    const QList<RecordId> ids = m_list->selectedKeys();
    m_restore->setEnabled(!ids.isEmpty());
    m_purge->setEnabled(!ids.isEmpty());
    m_detailing.cancel();
    if (ids.size() != 1)
        return m_pane->setDetail({.title = ids.isEmpty() ? tr("Nothing selected") : recordQuantity(ids.size())});
    store().run(m_detailing, this, trashrequests::detail(ids.first()),
                [this](const Detail &detail) { m_pane->setDetail(detail); });
}

void TrashView::restoreSelected()
{
    store().run(this, trashrequests::restore(m_list->selectedKeys()), [this](const Changed &restored) {
        store().notifier().announce(tr("Restored %1").arg(recordQuantity(restored.count)), restored.change);
    });
}

void TrashView::confirmPurge(const QList<RecordId> &ids, const QString &what, qint64 alsoInside)
{
    if (ids.isEmpty())
        return;
    QStringList sentences{tr("The text and all earlier versions are erased, here and on synced devices.")};
    if (alsoInside > 0)
        sentences +=
            tr("That includes %1 inside.").arg(wording::quantity(alsoInside, tr("%1 memory"), tr("%1 memories")));
    sentences += tr("This cannot be undone.");
    messages::confirm(this, tr("Delete %1 for good?").arg(what), sentences.join(u' '), tr("Delete for good"),
                      [this, ids] { purge(ids); });
}

void TrashView::purge(const QList<RecordId> &ids)
{
    const auto tellOfBackups = [this](const Purged &purged) {
        const QString done =
            purged.count == 0 ? tr("Finished deleting") : tr("Deleted %1 for good").arg(recordQuantity(purged.count));
        store().run(
            m_searchingBackups, this, trashrequests::backupsHolding(purged.uids),
            [this, done](const QList<Backup> &backups) {
                if (backups.isEmpty())
                    store().notifier().announce(tr("%1. No backup holds the text.").arg(done), MessageType::Success);
                else
                    messages::tell(window(), "purgeReport", done, backupwords::stillHolding(backups, store().clock()));
            });
    };
    store().runLong(store().beginTask(tr("Erasing…")), this, trashrequests::purge(ids),
                    [this, ids, tellOfBackups](const Result<Purged> &purged) {
                        if (purged)
                            tellOfBackups(*purged);
                        else if (purged.error().code == ErrorCode::Cancelled)
                            tellOfStop(ids, purged.error());
                        else
                            store().report(purged.error());
                    });
}

void TrashView::tellOfStop(const QList<RecordId> &ids, const Error &error)
{
    store().run(this, trashrequests::countPurge(ids), [this, error](const Result<qint64> &stillInTrash) {
        if (stillInTrash.value_or(0) > 0)
            return store().notifier().announce(tr("Cancelled. Nothing was deleted."));
        // The trash no longer lists them, so it has no other way to purge them again.
        messages::confirm(this, tr("Deleting is not finished"), error.message, tr("Purge again"),
                          [this] { purge({}); });
    });
}

} // namespace daybook

#include "ui/memories/MemoriesView.h"

#include "core/base/Text.h"
#include "core/memory/MemoryTree.h"
#include "ui/editor/RecordEditor.h"
#include "ui/lists/RecordCommands.h"
#include "ui/memories/MemoryRequests.h"
#include "ui/memories/MemoryTreeView.h"
#include "ui/store/RecordRequests.h"
#include "ui/widgets/Debouncer.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/Keys.h"
#include "ui/widgets/PageParts.h"
#include "ui/widgets/Wording.h"

#include <QActionGroup>
#include <QMenu>
#include <QStackedWidget>

namespace daybook {
namespace {

constexpr qsizetype MostRememberedBranches = 200;
constexpr qint64 MostRowsAtFirstVisit = 40;

QString memoryTrail(const MemoryModel &model, const QModelIndex &parent)
{
    QStringList names;
    for (QModelIndex above = parent; above.isValid(); above = above.parent())
        names.prepend(oneLine(model.at(above).name, 40));
    return (QStringList{MemoriesView::tr("Memories")} + names).join(u"  ›  "_s);
}

QString describeRows(const MemoryModel &model, const QString &order)
{
    const std::optional<qint64> matches = model.matchCount();
    if (matches == 0)
        return MemoriesView::tr("No memory has all of these words in its name, content or tags. Try fewer.");
    QStringList parts;
    if (matches > MemoryModel::MostMatches)
        parts += MemoriesView::tr("The newest %1 matches. Type more to narrow them down").arg(MemoryModel::MostMatches);
    else if (matches)
        parts += wording::quantity(*matches, MemoriesView::tr("%1 match"), MemoriesView::tr("%1 matches"));
    if (model.order() != Outline::Order::AsAdded)
        parts += MemoriesView::tr("Sorted: %1").arg(order);
    return wording::dotted(parts);
}

QToolButton *menuButton(Icon icon, const QString &text, const char *name, const QList<QAction *> &actions)
{
    QToolButton *button = controls::iconButton(icon, text, name);
    button->setMenu(new QMenu(button));
    button->menu()->addActions(actions);
    return button;
}

} // namespace

MemoriesView::MemoriesView(AsyncStore &store, QWidget *parent)
    : View(store, parent),
      m_model(new MemoryModel(store, this)),
      m_tree(new MemoryTreeView(*m_model, store.clock())),
      m_editor(new RecordEditor(store)),
      m_filter(controls::searchField(tr("Filter memories"), "memoryFilter")),
      m_matches(controls::paragraph({}, theme::Text::Secondary)),
      m_orders(new QActionGroup(this)),
      m_placeholder(new EmptyState(Icon::Memories, {}, {})),
      m_details(new QStackedWidget)
{
    buildActions();
    m_details->addWidget(m_placeholder);
    m_details->addWidget(m_editor);
    m_splitter = controls::splitter(buildTreePane(), m_details, page::ListWidth);
    controls::column(this)->addWidget(m_splitter);
    setFocusProxy(m_tree);

    connectTree();
    auto *pause = new Debouncer(120ms, this);
    connect(m_filter, &QLineEdit::textChanged, pause, &Debouncer::poke);
    connect(pause, &Debouncer::timeout, this, &MemoriesView::reload);
    connect(m_filter, &QLineEdit::returnPressed, m_tree, qOverload<>(&QWidget::setFocus));
    connect(m_orders, &QActionGroup::triggered, this, &MemoriesView::reload);
    connect(m_placeholder->addButton(tr("Add a memory"), "addFirstMemory"), &QPushButton::clicked, this,
            &MemoriesView::createRecord);
    connect(m_editor, &RecordEditor::created, this, &MemoriesView::reveal);
    connect(m_editor, &RecordEditor::recordRequested, this, &View::recordRequested);
    connect(m_editor, &RecordEditor::historyRequested, this, &View::historyRequested);
    connect(m_editor, &RecordEditor::removeRequested, this, [this](RecordId id) { remove({id}); });
}

MemoriesView::~MemoriesView()
{
    disconnect(m_tree->selectionModel(), nullptr, this, nullptr);
    delete m_splitter; // The tree and the editor use the model and this view until they are gone.
}

QWidget *MemoriesView::buildTreePane()
{
    QToolButton *add = controls::iconButton(Icon::Add, tr("New memory"), "newMemory");
    connect(add, &QToolButton::clicked, this, &MemoriesView::createRecord);
    m_matches->setObjectName(u"memoryMatches"_s);
    m_matches->setContentsMargins(space::L, 0, space::L, space::S);
    m_matches->hide();

    QHBoxLayout *tools = controls::row(nullptr, space::M, space::XS);
    tools->addWidget(m_filter, 1);
    tools->addWidget(menuButton(Icon::Sort, tr("Sort by"), "memoryOrder", m_orders->actions()));
    tools->addWidget(menuButton(Icon::More, tr("More actions"), "memoryActions", m_tree->actions()));
    tools->addWidget(add);

    auto *pane = new QWidget;
    QVBoxLayout *layout = controls::column(pane, 0, 0);
    layout->addLayout(tools);
    layout->addWidget(m_matches);
    QHBoxLayout *inset = controls::row();
    inset->setContentsMargins(space::S, 0, space::S, 0);
    inset->addWidget(m_tree);
    layout->addLayout(inset, 1);
    return pane;
}

void MemoriesView::buildActions()
{
    // In the order of Outline::Order.
    for (const QString &order : {tr("As added"), tr("Name"), tr("Author"), tr("Recently changed"),
                                 tr("Longest unchanged"), tr("Most read"), tr("Least read"), tr("Longest unread")})
        m_orders->addAction(order)->setCheckable(true);
    m_orders->actions().first()->setChecked(true);

    const auto add = [this](const QString &text, const char *name, std::optional<Icon> icon, const QKeySequence &keys,
                            const std::function<void(const QModelIndex &)> &act) {
        QAction *action = page::action(m_tree, text, name, icon, keys);
        action->setEnabled(false);
        connect(action, &QAction::triggered, this, [this, act] {
            if (m_tree->currentIndex().isValid())
                act(m_tree->currentIndex());
        });
        connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, action,
                [this, action] { action->setEnabled(m_tree->selectionModel()->hasSelection()); });
    };
    const auto drop = [this](const QMimeData *moving, const QModelIndex &parent) {
        return m_model->dropMimeData(moving, Qt::MoveAction, -1, -1, parent);
    };

    add(tr("&Add Inside"), "addInside", Icon::Add, Qt::Key_Insert,
        [this](const QModelIndex &index) { startNew(index); });
    add(tr("&Rename"), "renameMemory", Icon::Edit, Qt::Key_F2,
        [this](const QModelIndex &index) { m_tree->edit(index); });
    page::separator(m_tree);
    add(tr("Cu&t"), "cutMemory", {}, QKeySequence::Cut, [this](const QModelIndex &) {
        m_cut.reset(m_model->mimeData(selectedRows()));
        store().notifier().announce(tr("Now select where it belongs, and paste"));
    });
    add(tr("Paste &Inside"), "pasteMemory", {}, QKeySequence::Paste, [this, drop](const QModelIndex &index) {
        if (drop(m_cut.get(), index))
            m_cut.reset();
        else
            store().notifier().announce(m_cut ? tr("It cannot be moved there") : tr("Cut a memory first"));
    });
    add(tr("Move to the Top &Level"), "moveToTop", {}, {}, [this, drop](const QModelIndex &) {
        drop(std::unique_ptr<QMimeData>(m_model->mimeData(selectedRows())).get(), {});
    });
    page::separator(m_tree);
    m_commands = new RecordCommands(store(), m_tree);
    connect(m_commands, &RecordCommands::historyRequested, this, &View::historyRequested);
    page::separator(m_tree);
    auto *orders = new QMenu(tr("&Sort By"), this);
    orders->setIcon(theme::icon(Icon::Sort));
    orders->addActions(m_orders->actions());
    m_tree->addAction(orders->menuAction());
    page::separator(m_tree);
    add(tr("&Delete"), "deleteMemory", Icon::Trash, keys::remove(),
        [this](const QModelIndex &) { remove(selectedRecords()); });
}

void MemoriesView::connectTree()
{
    const auto isByPerson = [this] { return !m_isUpdating && !m_model->matchCount(); };
    connect(m_tree, &QTreeView::expanded, this, [this, isByPerson](const QModelIndex &index) {
        if (isByPerson())
            m_expanded.insert(m_model->at(index).uid);
    });
    connect(m_tree, &QTreeView::collapsed, this, [this, isByPerson](const QModelIndex &index) {
        if (isByPerson())
            m_expanded.remove(m_model->at(index).uid);
    });
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &added) {
                const QModelIndex current = m_tree->currentIndex();
                if (!m_isUpdating && !added.isEmpty())
                    pick(added.contains(current) ? current : QModelIndex(added.last().bottomRight()));
            });
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_isUpdating)
            showFlags();
    });
    connect(m_tree, &MemoryTreeView::addInsideRequested, this, &MemoriesView::startNew);
    connect(m_model, &MemoryModel::aboutToUpdate, this, [this] { m_isUpdating = true; });
    connect(m_model, &MemoryModel::updated, this, &MemoriesView::afterUpdate);
}

QVariantMap MemoriesView::saveState() const
{
    QStringList expanded;
    for (const QUuid &uid : m_expanded) {
        if (expanded.size() < MostRememberedBranches)
            expanded.append(uid.toString());
    }
    return {{u"splitter"_s, m_splitter->saveState()},
            {u"order"_s, int(m_model->order())},
            {u"expanded"_s, expanded},
            {u"hasBeenSeen"_s, m_hasBeenSeen},
            {u"selected"_s, m_selected.toString()},
            {u"selectedId"_s, m_selectedId}};
}

void MemoriesView::restoreState(const QVariantMap &state)
{
    m_splitter->restoreState(state.value(u"splitter"_s).toByteArray());
    if (QAction *order = m_orders->actions().value(state.value(u"order"_s).toInt()))
        order->setChecked(true);
    for (const QString &uid : state.value(u"expanded"_s).toStringList())
        m_expanded.insert(QUuid(uid));
    m_hasBeenSeen = state.value(u"hasBeenSeen"_s).toBool();
    m_selected = QUuid(state.value(u"selected"_s).toString());
    m_selectedId = state.value(u"selectedId"_s).toLongLong();
}

void MemoriesView::reveal(const Record &record)
{
    m_filter->clear();
    m_isDrafting = false;
    m_selected = record.uid;
    m_selectedId = record.id;
    followSelected();
}

bool MemoriesView::focusSearch()
{
    m_filter->setFocus(Qt::ShortcutFocusReason);
    m_filter->selectAll();
    return true;
}

bool MemoriesView::createRecord()
{
    startNew({});
    return true;
}

QList<RecordId> MemoriesView::selectedRecords() const
{
    QList<RecordId> ids;
    for (const QModelIndex &index : selectedRows())
        ids.append(m_model->at(index).id);
    return ids;
}

void MemoriesView::reload()
{
    m_model->setFilter(m_filter->text());
    m_model->setOrder(Outline::Order(m_orders->actions().indexOf(m_orders->checkedAction())));
    m_model->open(m_expanded);
    m_model->refresh();
}

/// At the first visit, a few closed rows would say nothing of what is there.
void MemoriesView::openSmallTree()
{
    if (m_model->matchCount() || m_model->rowCount() == 0 || std::exchange(m_hasBeenSeen, true))
        return;
    qint64 rows = m_model->rowCount();
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const OutlineNode &memory = m_model->at(m_model->index(row, 0));
        rows += memory.childCount;
        if (memory.childCount > 0 && rows <= MostRowsAtFirstVisit)
            m_expanded.insert(memory.uid);
    }
    reload();
}

void MemoriesView::restoreExpansion()
{
    const bool isFiltered = m_model->matchCount().has_value();
    if (isFiltered) {
        m_tree->expandAll();
    } else {
        if (m_wasFiltered)
            m_tree->collapseAll();
        for (const QUuid &uid : std::as_const(m_expanded))
            m_tree->expand(m_model->indexOf(uid));
    }
    m_wasFiltered = isFiltered;
}

void MemoriesView::afterUpdate()
{
    openSmallTree();
    const bool hasFilterEnded = m_wasFiltered && !m_model->matchCount();
    restoreExpansion();
    const QModelIndex index = m_model->indexOf(m_selected);
    if (index.isValid() && !m_tree->selectionModel()->isSelected(index)) {
        m_tree->setCurrentIndex(index);
        m_tree->scrollTo(index);
    }
    m_isUpdating = false;
    m_tree->viewport()->update();
    showFlags();

    m_matches->setText(describeRows(*m_model, m_orders->checkedAction()->text()));
    m_matches->setVisible(!m_matches->text().isEmpty());
    m_splitter->widget(0)->setVisible(m_model->rowCount() > 0 || m_model->matchCount());

    if (m_isDrafting)
        return;
    if (m_selectedId != 0 && !m_model->matchCount() && (hasFilterEnded || !index.isValid()))
        followSelected();
    else if (index.isValid() || m_selectedId == 0)
        showSelected();
}

/// Opens the way to the selected memory, wherever it is now, or lets go of it if it is gone.
void MemoriesView::followSelected()
{
    store().run(m_following, this, memoryrequests::lineage(m_selectedId), [this](const Result<QList<Record>> &lineage) {
        if (!lineage || lineage->last().uid != m_selected)
            return pick({});
        for (const Record &memory : lineage->first(lineage->size() - 1))
            m_expanded.insert(memory.uid);
        reload();
    });
}

void MemoriesView::pick(const QModelIndex &index)
{
    m_following.cancel();
    m_isDrafting = false;
    m_selected = m_model->at(index).uid;
    m_selectedId = m_model->at(index).id;
    showSelected();
}

void MemoriesView::showSelected()
{
    const QModelIndex index = m_model->indexOf(m_selected);
    if (!index.isValid()) {
        m_opening.cancel();
        if (m_model->rowCount() == 0 && !m_model->matchCount()) {
            m_placeholder->setMessage(Icon::Memories, tr("No memories yet"),
                                      tr("Memories are what stays true: your preferences, how a project is built, who "
                                         "is who. Ask Claude to remember something, and it shows up here."));
        } else {
            m_placeholder->setMessage(Icon::Memories, tr("What Claude believes"),
                                      tr("Select a memory to read or correct it. Drag one onto another to move it."));
        }
        // Whoever is typing in a memory that an agent removes is left to finish.
        if (!m_editor->isInUse()) {
            m_editor->clear();
            m_details->setCurrentWidget(m_placeholder);
        }
        return;
    }
    store().run(m_opening, this, recordrequests::get(m_selectedId),
                [this, trail = memoryTrail(*m_model, index.parent()),
                 details = m_model->metadata(m_model->at(index))](const Result<Record> &memory) {
                    if (!memory) // It has just been removed, and an update is on its way.
                        return;
                    m_editor->open(*memory);
                    m_editor->setCaption(trail);
                    m_editor->setDetails(details);
                    m_details->setCurrentWidget(m_editor);
                });
}

void MemoriesView::showFlags()
{
    QList<RecordCommands::Selected> selection;
    for (const QModelIndex &index : selectedRows()) {
        const OutlineNode &memory = m_model->at(index);
        selection.append({memory.id, memory.isPinned, memory.isPrivate, memory.isConfirmed});
    }
    m_commands->setSelection(selection);
}

void MemoriesView::startNew(const QModelIndex &parent)
{
    m_opening.cancel();
    m_following.cancel();
    m_isDrafting = true;
    m_selected = QUuid();
    m_selectedId = 0;
    m_tree->clearSelection();
    m_details->setCurrentWidget(m_editor);
    m_editor->startNew(Kind::Memory, {.author = MemoryTree::defaultAuthor(), .parent = m_model->at(parent).uid});
    m_editor->setCaption(memoryTrail(*m_model, parent));
    m_editor->setDetails({});
}

void MemoriesView::remove(const QList<RecordId> &ids)
{
    m_editor->save();
    m_tree->setFocus();
    store().run(this, recordrequests::remove(ids), [this](const Changed &removed) {
        store().notifier().announce(
            tr("Moved %1 to the trash").arg(wording::quantity(removed.count, tr("%1 memory"), tr("%1 memories"))),
            removed.change);
    });
}

QModelIndexList MemoriesView::selectedRows() const
{
    return m_tree->selectionModel()->selectedIndexes();
}

} // namespace daybook

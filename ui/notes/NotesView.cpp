#include "ui/notes/NotesView.h"

#include "core/base/Names.h"
#include "core/base/Text.h"
#include "ui/lists/RecordCommands.h"
#include "ui/lists/RowList.h"
#include "ui/notes/NoteComposer.h"
#include "ui/store/RecordRequests.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/Keys.h"
#include "ui/widgets/PageParts.h"
#include "ui/widgets/ProjectChoice.h"
#include "ui/widgets/Switch.h"
#include "ui/widgets/Wording.h"

#include <QApplication>
#include <QClipboard>
#include <QStackedWidget>

namespace daybook {

NotesView::NotesView(AsyncStore &store, QWidget *parent)
    : View(store, parent),
      m_filter(new ProjectChoice(tr("All projects"), "noteFilter")),
      m_composer(new NoteComposer(store)),
      m_list(new RowList(tr("Notes"), "noteList")),
      m_empty(new EmptyState(Icon::Notes, tr("No notes"),
                             tr("A note is one line for later. Claude sees a project's notes when it works there, "
                                "and notes with no project everywhere."))),
      m_pages(new QStackedWidget)
{
    m_list->useCards();
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_pages->addWidget(m_list);
    m_pages->addWidget(m_empty);
    buildActions();

    QHBoxLayout *heading = controls::row();
    heading->addWidget(page::title(tr("Notes")), 1);
    auto *hideDone = new Switch(tr("Hide done"), "hideDoneSwitch");
    connect(hideDone, &Switch::toggled, m_hideDone, &QAction::setChecked);
    connect(m_hideDone, &QAction::toggled, hideDone, &Switch::setChecked);
    heading->addWidget(hideDone);
    heading->addSpacing(space::S);
    heading->addWidget(m_filter);
    QVBoxLayout *top = controls::column(nullptr, space::S, space::L);
    top->addLayout(heading);
    top->addWidget(m_composer);
    auto *content = new QWidget;
    QVBoxLayout *layout = controls::column(content, 0, 0);
    layout->setContentsMargins(space::L, space::S, space::L, 0);
    layout->addLayout(top);
    layout->addWidget(m_pages, 1);
    controls::column(this)->addWidget(page::centered(content, 820));
    setFocusProxy(m_composer);

    connect(m_filter, &QComboBox::activated, this, [this] {
        setProject(m_filter->project());
        reload();
    });
    connect(&m_list->rows(), &RowModel::moreWanted, this, &NotesView::reload);
    connect(m_composer, &NoteComposer::saved, this, &NotesView::reveal);
    connect(m_list, &RowList::typed, m_composer, &NoteComposer::takeTyping);
    connect(m_composer, &NoteComposer::listWanted, this, [this] {
        m_list->ensureSelection();
        if (m_list->isVisible())
            m_list->setFocus();
    });
    connect(m_composer, &NoteComposer::cancelled, m_list, qOverload<>(&QWidget::setFocus));
}

NotesView::~NotesView()
{
    m_composer->finishEditing();
}

void NotesView::buildActions()
{
    const auto add = [this](const QString &text, const char *name, Icon icon, const QKeySequence &keys,
                            const auto &act) {
        QAction *action = page::action(m_list, text, name, icon, keys);
        action->setEnabled(false);
        connect(action, &QAction::triggered, this, act);
        connect(m_list, &RowList::picked, action, [this, action] { action->setEnabled(m_list->selectedKey() != 0); });
        return action;
    };
    QAction *edit = add(tr("&Edit"), "editNote", Icon::Edit, Qt::Key_F2,
                        [this] { withSelected([this](const Record &note) { m_composer->edit(note); }); });
    edit->setShortcuts({Qt::Key_F2, Qt::Key_Return});
    add(tr("&Copy"), "copyNote", Icon::Copy, QKeySequence::Copy,
        [this] { withSelected([](const Record &note) { QApplication::clipboard()->setText(note.body); }); });
    QAction *tick = add(tr("&Tick or Untick"), "tickNote", Icon::Check, Qt::Key_Space, [this] { toggleDone(); });
    connect(m_list, &RowList::boxClicked, tick, &QAction::trigger);
    add(tr("Turn into an E&ntry"), "noteToEntry", Icon::Journal, u"Ctrl+Shift+J"_s, [this] {
        store().runUndoable(tr("The note is an entry now"), noterequests::turnIntoEntry(m_list->selectedKey()));
    });
    m_hideDone = page::command(m_list, tr("Hide D&one Notes"), "hideDoneAction", Icon::Filter, u"Ctrl+Shift+D"_s);
    m_hideDone->setCheckable(true);
    connect(m_hideDone, &QAction::toggled, this, &NotesView::reload);
    page::separator(m_list);
    m_commands = new RecordCommands(store(), m_list);
    page::separator(m_list);
    QAction *remove = add(tr("&Delete"), "deleteNote", Icon::Trash, keys::remove(), [this] {
        const QList<RecordId> ids = m_list->selectedKeys();
        store().runUndoable(
            tr("Moved %1 to the trash").arg(wording::quantity(ids.size(), tr("%1 note"), tr("%1 notes"))),
            recordrequests::remove(ids));
    });

    for (QAction *action : {edit, m_commands->pinAction(), m_commands->privateAction(), remove})
        m_list->addRowButton(action);
    connect(m_list, &RowList::doubleClicked, edit, &QAction::trigger);
    connect(m_list, &RowList::picked, this, &NotesView::showFlags);
    connect(m_commands, &RecordCommands::historyRequested, this, &View::historyRequested);
}

void NotesView::toggleDone()
{
    const QList<RecordId> ids = m_list->selectedKeys();
    const bool isDone = m_list->rows().indexOf(ids.first()).data(Qt::CheckStateRole) != Qt::Checked;
    store().runUndoable((isDone ? tr("Marked %1 as done") : tr("Marked %1 as to do"))
                            .arg(wording::quantity(ids.size(), tr("%1 note"), tr("%1 notes"))),
                        noterequests::setDone(ids, isDone));
}

void NotesView::showFlags()
{
    QList<RecordCommands::Selected> selection;
    for (const QModelIndex &index : m_list->selectionModel()->selectedIndexes()) {
        const Row &row = m_list->rows().at(index.row());
        selection.append({row.key, row.isPinned, row.isPrivate, row.isConfirmed});
    }
    m_commands->setSelection(selection);
}

QVariantMap NotesView::saveState() const
{
    return {
        {u"project"_s, m_project}, {u"hidesDone"_s, m_hideDone->isChecked()}, {u"selected"_s, m_list->selectedKey()}};
}

void NotesView::restoreState(const QVariantMap &state)
{
    m_project = state.value(u"project"_s).toString();
    if (m_composer->isBlank())
        m_composer->setProject(m_project);
    m_wanted = state.value(u"selected"_s).toLongLong();
    m_hideDone->setChecked(state.value(u"hidesDone"_s).toBool());
}

void NotesView::reveal(const Record &record)
{
    if (!record.project.isEmpty() && !m_project.isEmpty() && !isSameProject(record.project, m_project))
        setProject({});
    m_wanted = record.id;
    if (record.status == DoneStatus)
        m_hideDone->setChecked(false);
    reload();
}

bool NotesView::createRecord()
{
    m_composer->finishEditing();
    m_composer->setFocus(Qt::ShortcutFocusReason);
    return true;
}

QList<RecordId> NotesView::selectedRecords() const
{
    return m_list->selectedKeys();
}

void NotesView::hideEvent(QHideEvent *event)
{
    m_composer->finishEditing();
    View::hideEvent(event);
}

void NotesView::setProject(const QString &project)
{
    m_project = project;
    m_composer->setProject(project);
}

void NotesView::reload()
{
    store().run(m_loading, this, noterequests::listing(m_project, m_hideDone->isChecked(), m_list->rows().limit()),
                [this](const noterequests::Listing &loaded) { present(loaded); });
}

void NotesView::present(const noterequests::Listing &loaded)
{
    m_filter->offer(loaded.noteProjects);
    m_filter->choose(m_project);
    m_composer->offerProjects(loaded.allProjects);

    m_list->setRows(loaded.rows, loaded.hasMore);
    showFlags();
    m_pages->setCurrentWidget(loaded.rows.isEmpty() ? static_cast<QWidget *>(m_empty) : m_list);
    if (m_wanted != 0 && !m_list->select(m_wanted) && loaded.hasMore)
        return m_list->rows().fetchMore({});
    m_wanted = 0;
}

void NotesView::withSelected(const std::function<void(const Record &)> &use)
{
    store().run(this, recordrequests::get(m_list->selectedKey()), [use](const Record &note) { use(note); });
}

} // namespace daybook

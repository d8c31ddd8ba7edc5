#include "ui/journal/EntryActions.h"

#include "core/base/Names.h"
#include "core/base/Text.h"
#include "ui/journal/JournalRequests.h"
#include "ui/widgets/Completion.h"
#include "ui/widgets/Wording.h"

#include <QAction>

namespace daybook {
namespace {

QString entryCount(qint64 count)
{
    return wording::quantity(count, tr("entry"), tr("entries"));
}

QString briefly(const QString &name)
{
    return oneLine(name, 30);
}

} // namespace

EntryActions::EntryActions(AsyncStore &store, QWidget *owner) : QObject(owner), m_store(store), m_owner(owner)
{
    const auto separate = [this] { m_all.emplace_back(new QAction(this))->setSeparator(true); };
    QAction *tag = add(Icon::Tag, tr("Add &Tag…"), "addTagAction", tr("Ctrl+T"));
    m_removeTag = add(Icon::Close, tr("&Remove Tag…"), "removeTagAction");
    QAction *move = add(Icon::Folder, tr("&Move to Project…"), "moveAction", tr("Ctrl+M"));
    separate();
    m_pin = add(Icon::Pin, tr("&Pinned"), "pinAction", tr("Ctrl+P"));
    m_private = add(Icon::Lock, tr("Pri&vate"), "privateAction", tr("Ctrl+L"));
    separate();
    m_history = add(Icon::History, tr("Show &History"), "historyAction", tr("Ctrl+H"));
    QAction *exportSelected = add(Icon::Export, tr("E&xport…"), "exportSelectedAction");
    separate();
    m_remove = add(Icon::Trash, tr("&Delete"), "deleteAction", QKeySequence::Delete);
    m_remove->setShortcutContext(Qt::WidgetShortcut);
    m_forSeveral = {tag, move, exportSelected, m_remove};

    connect(tag, &QAction::triggered, this, &EntryActions::addTag);
    connect(m_removeTag, &QAction::triggered, this, &EntryActions::removeTag);
    connect(move, &QAction::triggered, this, &EntryActions::moveToProject);
    const auto switches = [this](QAction *action, bool Content::*flag, const QString &on, const QString &off) {
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, flag, on, off](bool isOn) {
            editEach(selectedIds(), isOn ? on : off, {},
                     [flag, isOn](const Record &) { return Patch().set(flag, isOn); });
        });
    };
    switches(m_pin, &Content::isPinned, tr("Pinned %1"), tr("Unpinned %1"));
    switches(m_private, &Content::isPrivate, tr("Hid %1 from Claude"), tr("Claude can see %1 again"));
    connect(m_history, &QAction::triggered, this, [this] { emit historyRequested(m_selection.first().id); });
    connect(exportSelected, &QAction::triggered, this, [this] {
        emit aboutToWrite();
        emit exportRequested(selectedIds());
    });
    connect(m_remove, &QAction::triggered, this, [this] { remove(selectedIds()); });
    setSelection({});
}

QAction *EntryActions::add(Icon icon, const QString &text, const char *name, const QKeySequence &shortcut)
{
    auto *action = new QAction(theme::icon(icon), text, this);
    action->setObjectName(QString::fromLatin1(name));
    action->setShortcut(shortcut);
    m_all.append(action);
    return action;
}

void EntryActions::setSelection(const QList<TimelineRow> &rows)
{
    m_selection = rows;
    for (QAction *action : std::as_const(m_all))
        action->setEnabled(!rows.isEmpty());
    m_history->setEnabled(rows.size() == 1);
    m_removeTag->setEnabled(std::ranges::any_of(rows, [](const TimelineRow &row) { return !row.tags.isEmpty(); }));
    m_pin->setChecked(!rows.isEmpty() && std::ranges::all_of(rows, &TimelineRow::isPinned));
    m_private->setChecked(!rows.isEmpty() && std::ranges::all_of(rows, &TimelineRow::isPrivate));
}

QList<RecordId> EntryActions::selectedIds() const
{
    QList<RecordId> ids;
    for (const TimelineRow &row : m_selection)
        ids.append(row.id);
    return ids;
}

void EntryActions::ask(NameDialog::Question question, QList<NamedCount> Totals::*names, const Answer &answer)
{
    m_store.run(this, journalrequests::totals(),
                [this, question = std::move(question), names, answer](const Totals &totals) mutable {
                    question.known = namesOf(totals.*names);
                    if (question.renames && question.known.isEmpty())
                        m_store.notifier().announce(tr("There is nothing to rename yet"));
                    else
                        show(question, answer);
                });
}

void EntryActions::show(const NameDialog::Question &question, const Answer &answer)
{
    emit aboutToWrite();
    auto *dialog = new NameDialog(question, m_owner);
    connect(dialog, &NameDialog::answered, this, answer);
    dialog->open();
}

void EntryActions::editEach(const QList<RecordId> &ids, const QString &message, const QString &name,
                            const std::function<Patch(const Record &)> &patchFor)
{
    emit aboutToWrite();
    m_store.runUndoable(name.isEmpty() ? message.arg(entryCount(ids.size()))
                                       : message.arg(entryCount(ids.size()), briefly(name)),
                        journalrequests::editEach(ids, patchFor));
}

void EntryActions::addTag()
{
    ask({tr("Tag %1").arg(entryCount(m_selection.size())), tr("Add tag"), tr("Tag")}, &Totals::tags,
        [this, ids = selectedIds()](const QString &typed, const QString &) {
            const QString tag = typed.startsWith(u'#') ? typed.mid(1) : typed;
            editEach(ids, tr("Tagged %1 with “%2”"), typed,
                     [tag](const Record &entry) { return Patch().set(&Content::tags, entry.tags + QStringList{tag}); });
        });
}

void EntryActions::removeTag()
{
    QStringList present;
    for (const TimelineRow &row : std::as_const(m_selection))
        present += row.tags;
    present.removeDuplicates();
    show({tr("Remove a tag from %1").arg(entryCount(m_selection.size())), tr("Remove tag"), tr("Tag"), present},
         [this, ids = selectedIds()](const QString &tag, const QString &) {
             editEach(ids, tr("Removed “%2” from %1"), tag, [key = tagKey(tag)](const Record &entry) {
                 QStringList rest = entry.tags;
                 rest.removeIf([&](const QString &other) { return tagKey(other) == key; });
                 return Patch().set(&Content::tags, rest);
             });
         });
}

void EntryActions::moveToProject()
{
    ask({.title = tr("Move %1").arg(entryCount(m_selection.size())),
         .verb = tr("Move"),
         .placeholder = tr("Project, or empty for none"),
         .mayBeEmpty = true},
        &Totals::projects, [this, ids = selectedIds()](const QString &project, const QString &) {
            editEach(ids, project.isEmpty() ? tr("Moved %1 to no project") : tr("Moved %1 to “%2”"), project,
                     [project](const Record &) { return Patch().set(&Content::project, project); });
        });
}

void EntryActions::remove(const QList<RecordId> &ids)
{
    emit aboutToWrite();
    m_store.runUndoable(tr("Moved %1 to the trash").arg(entryCount(ids.size())), journalrequests::remove(ids));
}

void EntryActions::renameTag(const QString &tag)
{
    rename(tr("Rename or merge a tag"), tag, &Totals::tags, &journalrequests::renameTag, &EntryActions::tagRenamed);
}

void EntryActions::renameProject(const QString &project)
{
    rename(tr("Rename or merge a project"), project, &Totals::projects, &journalrequests::renameProject,
           &EntryActions::projectRenamed);
}

void EntryActions::rename(const QString &title, const QString &name, QList<NamedCount> Totals::*names,
                          Renaming renaming, Renamed renamed)
{
    const auto key = [isTag = names == &Totals::tags](const QString &text) {
        return isTag ? tagKey(text) : projectKey(text);
    };
    ask({.title = title, .verb = tr("Rename"), .placeholder = tr("New name"), .renames = name, .key = key}, names,
        [this, renaming, renamed](const QString &to, const QString &from) {
            m_store.run(this, renaming(from, to), [this, renamed, from, to](const Changed &changed) {
                m_store.notifier().announce(tr("Renamed “%1” to “%2”").arg(briefly(from), briefly(to)), changed.change);
                emit(this->*renamed)(from, to);
            });
        });
}

void EntryActions::removeProject(const QString &project)
{
    emit aboutToWrite();
    m_store.runUndoable(tr("Moved the entries of “%1” to the trash").arg(briefly(project)),
                        journalrequests::removeProject(project));
}

} // namespace daybook

#include "ui/journal/EntryActions.h"

#include "core/base/Names.h"
#include "core/base/Text.h"
#include "ui/journal/JournalRequests.h"
#include "ui/lists/RecordPicker.h"
#include "ui/store/RecordRequests.h"
#include "ui/widgets/Completion.h"
#include "ui/widgets/Keys.h"
#include "ui/widgets/Wording.h"

#include <QAction>

namespace daybook {
namespace {

QList<RecordId> idsOf(const QList<TimelineRow> &rows)
{
    QList<RecordId> ids;
    for (const TimelineRow &row : rows)
        ids.append(row.id);
    return ids;
}

QString briefly(const QString &name)
{
    return oneLine(name, 30);
}

} // namespace

EntryActions::EntryActions(AsyncStore &store, QWidget *owner) : QObject(owner), m_store(store), m_owner(owner)
{
    const auto separate = [this] { m_all.emplace_back(new QAction(this))->setSeparator(true); };
    QAction *tag = add(Icon::Tag, tr("Add &Tag…"), "addTagAction", u"Ctrl+T"_s);
    m_removeTag = add(Icon::Close, tr("&Remove Tag…"), "removeTagAction");
    QAction *move = add(Icon::Folder, tr("&Move to Project…"), "moveAction", keys::move());
    separate();
    m_pin = add(Icon::Pin, tr("&Pinned"), "pinAction", u"Ctrl+P"_s);
    m_private = add(Icon::Lock, tr("Pri&vate"), "privateAction", u"Ctrl+L"_s);
    m_confirm = add(Icon::Check, tr("Con&firmed"), "confirmAction", u"Ctrl+Shift+Y"_s);
    separate();
    m_forEntries = {move};
    addStandingActions();
    separate();
    m_history = add(Icon::History, tr("Show &History"), "historyAction", keys::history());
    QAction *exportSelected = add(Icon::Export, tr("E&xport…"), "exportSelectedAction");
    separate();
    m_remove = add(Icon::Trash, tr("&Delete"), "deleteAction", keys::remove());
    m_remove->setShortcutContext(Qt::WidgetShortcut);
    m_forSeveral = {tag, move, exportSelected, m_remove};

    for (const auto &[action, act] :
         {std::pair(tag, &EntryActions::addTag), std::pair(m_removeTag, &EntryActions::removeTag),
          std::pair(move, &EntryActions::moveToProject), std::pair(m_remove, &EntryActions::remove)})
        connect(action, &QAction::triggered, this,
                [this, member = act] { withSelection(std::bind_front(member, this)); });
    const auto switches = [this](QAction *action, bool Content::*flag, const QString &on, const QString &off) {
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, flag, on, off](bool isOn) {
            withSelection([this, flag, isOn, message = isOn ? on : off](const QList<RecordId> &ids) {
                editEach(ids, message, {}, [flag, isOn](const Record &) { return Patch().set(flag, isOn); });
            });
        });
    };
    switches(m_pin, &Content::isPinned, tr("Pinned %1"), tr("Unpinned %1"));
    switches(m_private, &Content::isPrivate, tr("Hid %1 from Claude"), tr("Claude can see %1 again"));
    switches(m_confirm, &Content::isConfirmed, tr("Confirmed %1"), tr("No longer confirmed: %1"));
    connect(m_history, &QAction::triggered, this, [this] { emit historyRequested(m_selection.first().id); });
    connect(exportSelected, &QAction::triggered, this, [this] {
        emit aboutToWrite();
        withSelection([this](const QList<RecordId> &ids) { emit exportRequested(ids); });
    });
    setSelection({});
}

void EntryActions::addStandingActions()
{
    const auto addForEntries = [this](Icon icon, const QString &text, const char *name, const QKeySequence &keys,
                                      const std::function<void(const QList<RecordId> &)> &act) {
        QAction *action = m_forEntries.emplace_back(add(icon, text, name, keys));
        connect(action, &QAction::triggered, this, [this, act] {
            emit aboutToWrite();
            withSelection(act);
        });
        return action;
    };
    const auto setting = [this](QLatin1StringView status, const QString &message) {
        return [this, status, message](const QList<RecordId> &ids) {
            editEach(ids, message, {},
                     [status](const Record &) { return Patch().set(&Content::status, QString(status)); });
        };
    };
    addForEntries(Icon::Status, tr("Mark as To D&o"), "openAction", u"Ctrl+Shift+O"_s,
                  setting(OpenStatus, tr("Marked %1 as to do")));
    addForEntries(Icon::Check, tr("Mark as Do&ne"), "doneAction", u"Ctrl+Shift+D"_s,
                  setting(DoneStatus, tr("Marked %1 as done")));
    addForEntries(Icon::Replace, tr("Mark as Replaced &By…"), "replaceAction", u"Ctrl+R"_s,
                  [this](const QList<RecordId> &ids) { RecordPicker::askForSuccessor(m_store, ids, m_owner); });
    m_current = addForEntries(
        Icon::Undo, tr("Mark as &Current Again"), "currentAction", {}, [this](const QList<RecordId> &ids) {
            m_store.runUndoable(tr("Marked %1 as current").arg(countOf(ids)), journalrequests::markCurrent(ids));
        });
}

QAction *EntryActions::add(Icon icon, const QString &text, const char *name, const QKeySequence &shortcut)
{
    auto *action = new QAction(theme::icon(icon), text, this);
    action->setObjectName(QString::fromLatin1(name));
    action->setShortcut(shortcut);
    m_all.append(action);
    return action;
}

void EntryActions::setSelection(const QList<TimelineRow> &rows, const std::optional<TimelineQuery> &all)
{
    m_selection = rows;
    m_selectedQuery = all;
    for (QAction *action : std::as_const(m_all))
        action->setEnabled(!rows.isEmpty());
    for (QAction *action : std::as_const(m_forEntries))
        action->setEnabled(!rows.isEmpty() && std::ranges::count(rows, Kind::Entry, &TimelineRow::kind) == rows.size());
    m_current->setEnabled(std::ranges::any_of(rows, &TimelineRow::isReplaced));
    m_confirm->setChecked(!rows.isEmpty() && std::ranges::all_of(rows, &TimelineRow::isConfirmed));
    m_history->setEnabled(rows.size() == 1);
    m_removeTag->setEnabled(std::ranges::any_of(rows, [](const TimelineRow &row) { return !row.tags.isEmpty(); }));
    m_pin->setChecked(!rows.isEmpty() && std::ranges::all_of(rows, &TimelineRow::isPinned));
    m_private->setChecked(!rows.isEmpty() && std::ranges::all_of(rows, &TimelineRow::isPrivate));
}

ReadRequest<QList<RecordId>> EntryActions::wholeSelection() const
{
    if (m_selectedQuery)
        return journalrequests::allListedBy(*m_selectedQuery);
    return [ids = idsOf(m_selection)](Store &) { return ids; };
}

void EntryActions::withSelection(const std::function<void(const QList<RecordId> &)> &use)
{
    if (m_selectedQuery)
        m_store.run(this, wholeSelection(), [use](const QList<RecordId> &ids) { use(ids); });
    else
        use(idsOf(m_selection));
}

QString EntryActions::countOf(const QList<RecordId> &ids) const
{
    return std::ranges::count(m_selection, Kind::Entry, &TimelineRow::kind) == m_selection.size()
               ? wording::quantity(ids.size(), tr("%1 entry"), tr("%1 entries"))
               : wording::quantity(ids.size(), tr("%1 record"), tr("%1 records"));
}

void EntryActions::ask(NameDialog::Question question, QList<NamedCount> Totals::*names, const Answer &answer)
{
    m_store.run(this, recordrequests::totals(),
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
    m_store.runUndoable(name.isEmpty() ? message.arg(countOf(ids)) : message.arg(countOf(ids), briefly(name)),
                        journalrequests::editEach(ids, patchFor));
}

void EntryActions::addTag(const QList<RecordId> &ids)
{
    ask({tr("Tag %1").arg(countOf(ids)), tr("Add tag"), tr("Tag")}, &Totals::tags,
        [this, ids](const QString &typed, const QString &) {
            const QString tag = typed.startsWith(u'#') ? typed.mid(1) : typed;
            editEach(ids, tr("Tagged %1 with “%2”"), typed,
                     [tag](const Record &entry) { return Patch().set(&Content::tags, entry.tags + QStringList{tag}); });
        });
}

void EntryActions::removeTag(const QList<RecordId> &ids)
{
    QStringList present;
    for (const TimelineRow &row : std::as_const(m_selection))
        present += row.tags;
    present.removeDuplicates();
    show({tr("Remove a tag from %1").arg(countOf(ids)), tr("Remove tag"), tr("Tag"), present},
         [this, ids](const QString &tag, const QString &) {
             editEach(ids, tr("Removed “%2” from %1"), tag, [key = tagKey(tag)](const Record &entry) {
                 QStringList rest = entry.tags;
                 rest.removeIf([&](const QString &other) { return tagKey(other) == key; });
                 return Patch().set(&Content::tags, rest);
             });
         });
}

void EntryActions::moveToProject(const QList<RecordId> &ids)
{
    ask({.title = tr("Move %1").arg(countOf(ids)),
         .verb = tr("Move"),
         .placeholder = tr("Project, or empty for none"),
         .mayBeEmpty = true},
        &Totals::projects, [this, ids](const QString &project, const QString &) {
            editEach(ids, project.isEmpty() ? tr("Moved %1 to no project") : tr("Moved %1 to “%2”"), project,
                     [project](const Record &) { return Patch().set(&Content::project, project); });
        });
}

void EntryActions::remove(const QList<RecordId> &ids)
{
    emit aboutToWrite();
    m_store.runUndoable(tr("Moved %1 to the trash").arg(countOf(ids)), recordrequests::remove(ids));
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

#pragma once

#include "core/journal/Statistics.h"
#include "core/records/Records.h"
#include "ui/journal/NameDialog.h"
#include "ui/journal/TimelineRows.h"
#include "ui/store/AsyncStore.h"
#include "ui/theme/Icons.h"

class QAction;

namespace daybook {

/// What can be done to the selected entries, and to a whole tag or project. Each is one change, offered with Undo.
class EntryActions : public QObject
{
    Q_OBJECT

public:
    /// Dialogs open over `owner`.
    EntryActions(AsyncStore &store, QWidget *owner);

    /// With `all`, the rows are the loaded part of everything that it lists, and that is what is selected.
    void setSelection(const QList<TimelineRow> &rows, const std::optional<TimelineQuery> &all = {});
    ReadRequest<QList<RecordId>> wholeSelection() const;
    /// For menus, with separators.
    const QList<QAction *> &all() const { return m_all; }
    QAction *removeAction() const { return m_remove; }
    /// Those that a selection of several entries offers as buttons.
    const QList<QAction *> &forSeveral() const { return m_forSeveral; }

    void remove(const QList<RecordId> &ids);
    void renameTag(const QString &tag = {});
    void renameProject(const QString &project = {});
    void removeProject(const QString &project);

signals:
    /// Typing that is not saved yet should be saved now, ahead of the action.
    void aboutToWrite();
    void exportRequested(const QList<daybook::RecordId> &entries);
    void historyRequested(daybook::RecordId entry);
    void tagRenamed(const QString &from, const QString &to);
    void projectRenamed(const QString &from, const QString &to);

private:
    using Answer = std::function<void(const QString &name, const QString &from)>;
    using Renaming = ChangeRequest<Changed> (*)(const QString &from, const QString &to);
    using Renamed = void (EntryActions::*)(const QString &from, const QString &to);

    QAction *add(Icon icon, const QString &text, const char *name, const QKeySequence &shortcut = {});
    void withSelection(const std::function<void(const QList<RecordId> &)> &use);
    QString countOf(const QList<RecordId> &ids) const;
    void addStandingActions();
    /// Completes with the store's tags or projects.
    void ask(NameDialog::Question question, QList<NamedCount> Totals::*names, const Answer &answer);
    void show(const NameDialog::Question &question, const Answer &answer);
    /// `message` has a %1 for the number of entries, and a %2 if there is a `name`.
    void editEach(const QList<RecordId> &ids, const QString &message, const QString &name,
                  const std::function<Patch(const Record &)> &patchFor);
    void rename(const QString &title, const QString &name, QList<NamedCount> Totals::*names, Renaming renaming,
                Renamed renamed);
    void addTag(const QList<RecordId> &ids);
    void removeTag(const QList<RecordId> &ids);
    void moveToProject(const QList<RecordId> &ids);

    AsyncStore &m_store;
    QWidget *m_owner;
    QList<TimelineRow> m_selection;
    std::optional<TimelineQuery> m_selectedQuery;
    QList<QAction *> m_all;
    QList<QAction *> m_forSeveral;
    QAction *m_removeTag;
    QAction *m_pin;
    QAction *m_private;
    QAction *m_confirm;
    QAction *m_current = nullptr;
    QList<QAction *> m_forEntries;
    QAction *m_history;
    QAction *m_remove;
};

} // namespace daybook

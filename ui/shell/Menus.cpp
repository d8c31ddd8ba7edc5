#include "ui/shell/Menus.h"

#include "ui/backup/BackUpNow.h"
#include "ui/editor/RecordEditor.h"
#include "ui/journal/EntryActions.h"
#include "ui/journal/FilterBar.h"
#include "ui/journal/FilterMenu.h"
#include "ui/journal/JournalView.h"
#include "ui/journal/SearchHelp.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/Pages.h"
#include "ui/shell/Preferences.h"
#include "ui/shell/Shortcuts.h"
#include "ui/shell/UndoStack.h"
#include "ui/sync/SyncScheduler.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Messages.h"

#include <QAbstractItemView>
#include <QActionGroup>
#include <QMenuBar>

namespace daybook {
namespace {

QAction *addCommand(QMenu &menu, const char *name, std::optional<Icon> icon, const QString &text,
                    const QKeySequence &shortcut, const std::function<void()> &run)
{
    QAction *action = menu.addAction(icon ? theme::icon(*icon) : QIcon(), text);
    action->setObjectName(QString::fromLatin1(name));
    action->setShortcut(shortcut);
    QObject::connect(action, &QAction::triggered, &menu, run);
    return action;
}

std::function<void()> onShownEditor(Pages &pages, void (RecordEditor::*command)())
{
    return [&pages, command] {
        if (auto *editor = pages.currentWidget()->findChild<RecordEditor *>(); editor && editor->isOpen())
            (editor->*command)();
    };
}

std::function<void()> onFilterBar(Pages &pages, void (FilterBar::*command)())
{
    return [&pages, command] {
        pages.showPage(PageId::Journal);
        (pages.journal().filterBar().*command)();
    };
}

void fillFileMenu(QMenu &menu, MainWindow &window)
{
    Pages &pages = window.pages();
    addCommand(menu, "newAction", Icon::Add, tr("&New"), QKeySequence::New, [&pages] { pages.createRecord(); });
    addCommand(menu, "quickAddAction", Icon::Edit, tr("Quick &Add…"), u"Ctrl+Shift+N"_s,
               [&window] { emit window.quickAddRequested(); });
    addCommand(menu, "saveAction", {}, tr("&Save Now"), QKeySequence::Save, onShownEditor(pages, &RecordEditor::save));
    menu.addSeparator();
    addCommand(menu, "importAction", Icon::Import, tr("&Import…"), QKeySequence::Open,
               [&window] { window.openImport(); });
    addCommand(menu, "exportAction", Icon::Export, tr("&Export…"), u"Ctrl+Shift+E"_s,
               [&window] { window.openExport(); });
    addCommand(menu, "backUpAction", Icon::Backup, tr("&Back Up Now"), {}, [&window] { backUpNow(window.store()); });
    addCommand(menu, "restoreAction", Icon::History, tr("&Restore a Backup…"), {}, [&window] { window.openRestore(); });
    menu.addSeparator();
    addCommand(menu, "connectAction", Icon::Connect, tr("Connect to C&laude…"), {},
               [&window] { window.openConnect(); });
    addCommand(menu, "syncAction", Icon::Sync, tr("S&ync Now"), u"F5"_s,
               [&window] { SyncScheduler::of(window.store()).syncNow(); });
    menu.addSeparator();
    addCommand(menu, "closeAction", {}, tr("&Close Window"), u"Ctrl+W"_s, [&window] { window.close(); });
    addCommand(menu, "quitAction", {}, tr("&Quit"), u"Ctrl+Q"_s, [&window] { emit window.quitRequested(); });
}

void addUndoCommands(QMenu &menu, UndoStack &stack, Pages &pages)
{
    // Typing that is not saved yet is the last thing that was done, so it is what Undo should name and take back.
    const auto save = onShownEditor(pages, &RecordEditor::save);
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, save);
    QAction *undo = addCommand(menu, "undoAction", Icon::Undo, tr("&Undo"), QKeySequence::Undo, [&stack, save] {
        save();
        stack.undo();
    });
    QAction *redo = addCommand(menu, "redoAction", {}, tr("&Redo"), u"Ctrl+Shift+Z"_s, [&stack] { stack.redo(); });
    QObject::connect(&stack, &UndoStack::nextNamed, &menu, [undo, redo](const QString &toUndo, const QString &toRedo) {
        undo->setText(toUndo.isEmpty() ? tr("&Undo") : tr("&Undo: %1").arg(controls::menuText(toUndo)));
        redo->setText(toRedo.isEmpty() ? tr("&Redo") : tr("&Redo: %1").arg(controls::menuText(toRedo)));
    });
}

void fillFormatMenu(QMenu &menu, Pages &pages)
{
    using Mark = MarkdownField::Mark;
    for (const auto &[mark, text] : {std::pair(Mark::Bold, tr("&Bold")), std::pair(Mark::Italic, tr("&Italic")),
                                     std::pair(Mark::Code, tr("&Code")), std::pair(Mark::Link, tr("&Link")),
                                     std::pair(Mark::Box, tr("Box to &Tick"))}) {
        // The field takes these keys by itself.
        addCommand(menu, "formatAction", {}, text, MarkdownField::keysOf(mark), [&pages, chosen = mark] {
            if (auto *editor = pages.currentWidget()->findChild<RecordEditor *>())
                editor->toggleMark(chosen);
        })->setShortcutContext(Qt::WidgetShortcut);
    }
}

void fillEditMenu(QMenu &menu, MainWindow &window)
{
    Pages &pages = window.pages();
    EntryActions &actions = pages.journal().entryActions();
    addUndoCommands(menu, window.undoStack(), pages);
    menu.addSeparator();
    addCommand(menu, "findAction", Icon::Search, tr("&Find"), QKeySequence::Find, [&pages] { pages.focusSearch(); });
    addCommand(menu, "replaceTextAction", Icon::Replace, tr("Find and Rep&lace in the Text"), u"Ctrl+Shift+F"_s,
               onShownEditor(pages, &RecordEditor::findAndReplace));
    addCommand(menu, "sourceAction", Icon::Edit, tr("&Edit or Preview Text"), u"Ctrl+E"_s,
               onShownEditor(pages, &RecordEditor::toggleSource));
    addCommand(menu, "copyMarkdownAction", Icon::Copy, tr("Copy as &Markdown"), u"Ctrl+Shift+C"_s,
               [&pages] { pages.copyAsMarkdown(); });
    addCommand(menu, "filesAction", Icon::File, tr("Edit F&iles"), {}, onShownEditor(pages, &RecordEditor::editFiles));
    fillFormatMenu(*menu.addMenu(tr("F&ormat")), pages);
    menu.addSeparator();
    addCommand(menu, "renameProjectAction", Icon::Folder, tr("Rename or Merge a &Project…"), {},
               [&pages, &actions] { actions.renameProject(pages.journal().filter().project.value_or(QString())); });
    addCommand(menu, "renameTagAction", Icon::Tag, tr("Rename or Merge a &Tag…"), {},
               [&pages, &actions] { actions.renameTag(pages.journal().filter().tags.value(0)); });
}

void fillThemeMenu(QMenu &menu, Preferences &preferences)
{
    auto *group = new QActionGroup(&menu);
    for (const auto &[mode, text] :
         {std::pair(theme::Mode::System, tr("As the &System")), std::pair(theme::Mode::Light, tr("&Light")),
          std::pair(theme::Mode::Dark, tr("&Dark"))}) {
        QAction *action = addCommand(menu, "themeAction", {}, text, {},
                                     [&preferences, chosen = mode] { preferences.setThemeMode(chosen); });
        action->setCheckable(true);
        group->addAction(action);
    }
    QObject::connect(&menu, &QMenu::aboutToShow, group, [group, &preferences] {
        group->actions().at(qsizetype(preferences.themeMode()))->setChecked(true);
    });
}

void addZoomCommands(QMenu &menu, Preferences &preferences)
{
    constexpr int Step = 10;
    addCommand(menu, "zoomInAction", {}, tr("Zoom &In"), {}, [&preferences] {
        preferences.setZoom(preferences.zoom() + Step);
    })->setShortcuts({QKeySequence(QKeySequence::ZoomIn), u"Ctrl+="_s});
    addCommand(menu, "zoomOutAction", {}, tr("Zoom &Out"), QKeySequence::ZoomOut,
               [&preferences] { preferences.setZoom(preferences.zoom() - Step); });
    addCommand(menu, "actualSizeAction", {}, tr("&Actual Size"), u"Ctrl+0"_s,
               [&preferences] { preferences.setZoom(100); });
}

void fillViewMenu(QMenu &menu, MainWindow &window, Preferences &preferences)
{
    Pages &pages = window.pages();
    addCommand(menu, "switcherAction", Icon::Search, tr("&Go to Anything…"), {}, [&window] {
        window.goToAnything();
    })->setShortcuts({u"Ctrl+G"_s, u"Ctrl+K"_s});
    menu.addSeparator();
    for (const PageInfo &page : AllPages) {
        addCommand(menu, page.key, page.icon, tr(page.title), QKeySequence(QLatin1StringView(page.shortcut)),
                   [&pages, id = page.id] {
                       pages.showPage(id);
                       pages.currentWidget()->setFocus();
                   });
    }
    menu.addSeparator();
    addCommand(menu, "jumpAction", Icon::Calendar, tr("&Jump to Date…"), u"Ctrl+J"_s,
               onFilterBar(pages, &FilterBar::pickDayToJumpTo));
    addCommand(menu, "rangeAction", Icon::Filter, tr("Filter by &Date…"), u"Ctrl+D"_s,
               onFilterBar(pages, &FilterBar::pickRange));
    FilterMenu &filters = pages.journal().filterBar().menu();
    menu.addMenu(&filters);
    QObject::connect(&filters, &FilterMenu::queryEdited, &pages, [&pages] { pages.showPage(PageId::Journal); });
    addCommand(menu, "clearFiltersAction", Icon::Close, tr("&Clear Filters"), u"Ctrl+Shift+X"_s,
               [&pages] { pages.showJournal({}); });
    menu.addSeparator();
    addCommand(menu, "sidebarAction", Icon::Sidebar, tr("Show or Hide the &Sidebar"), u"F9"_s,
               [&window] { window.toggleSidebar(); });
    addZoomCommands(menu, preferences);
    fillThemeMenu(*menu.addMenu(tr("T&heme")), preferences);
}

/// A page keeps its commands on its list or tree, if it has one.
QList<QAction *> listActions(const View &view)
{
    QList<QAction *> actions = view.actions();
    for (const QAbstractItemView *list : view.findChildren<QAbstractItemView *>())
        actions += list->actions();
    return actions;
}

/// Makes a menu offer what can be done in the page that is shown.
void followPage(QMenu &menu, Pages &pages)
{
    const auto fill = [&menu, &pages](PageId page) {
        const bool isJournal = page == PageId::Journal;
        menu.clear();
        menu.setTitle(isJournal ? tr("E&ntry") : tr("&Actions"));
        menu.addActions(isJournal ? pages.journal().entryActions().all() : listActions(pages.view(page)));
        menu.menuAction()->setVisible(!menu.actions().isEmpty());
    };
    menu.setObjectName(u"pageMenu"_s);
    QObject::connect(&pages, &Pages::pageShown, &menu, fill);
    fill(pages.current());
}

void fillHelpMenu(QMenu &menu, MainWindow &window)
{
    addCommand(menu, "searchHelpAction", Icon::Search, tr("How to &Search"), u"F1"_s,
               [&window] { showSearchHelp(&window); });
    addCommand(menu, "shortcutsAction", {}, tr("&Keyboard Shortcuts"), u"Ctrl+/"_s,
               [&window] { showShortcuts(*window.menuBar()); });
    addCommand(menu, "aboutAction", Icon::Info, tr("&About Daybook"), {}, [&window] {
        messages::tell(&window, "about", tr("Daybook %1").arg(QLatin1StringView(DAYBOOK_VERSION)),
                       tr("A local memory that you and Claude share.\n\nStore: %1\nMIT licence. Built with Qt %2.")
                           .arg(window.store().path(), QLatin1StringView(qVersion())));
    });
}

} // namespace

void addMenus(MainWindow &window, Preferences &preferences)
{
    QMenuBar &bar = *window.menuBar();
    fillFileMenu(*bar.addMenu(tr("&File")), window);
    fillEditMenu(*bar.addMenu(tr("&Edit")), window);
    fillViewMenu(*bar.addMenu(tr("&View")), window, preferences);
    followPage(*bar.addMenu(QString()), window.pages());
    fillHelpMenu(*bar.addMenu(tr("&Help")), window);
}

} // namespace daybook

#include "ui/shell/MainWindow.h"

#include "ui/backup/RestoreDialog.h"
#include "ui/connect/ConnectDialog.h"
#include "ui/journal/EntryActions.h"
#include "ui/journal/FilterBar.h"
#include "ui/journal/FilterMenu.h"
#include "ui/journal/JournalView.h"
#include "ui/journal/WelcomePage.h"
#include "ui/lists/RecordPicker.h"
#include "ui/shell/Menus.h"
#include "ui/shell/PageTabs.h"
#include "ui/shell/Pages.h"
#include "ui/shell/ShellRequests.h"
#include "ui/shell/Shortcuts.h"
#include "ui/shell/Sidebar.h"
#include "ui/shell/StatusLine.h"
#include "ui/shell/TaskIndicator.h"
#include "ui/shell/Toast.h"
#include "ui/shell/UndoStack.h"
#include "ui/shell/WindowState.h"
#include "ui/sync/SyncIndicator.h"
#include "ui/theme/ProjectColors.h"
#include "ui/transfer/ExportDialog.h"
#include "ui/transfer/ImportDialog.h"
#include "ui/widgets/Completion.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/KeyGuard.h"

#include <QDropEvent>
#include <QMenuBar>
#include <QScreen>

namespace daybook {

namespace {

/// Half of a small screen is still enough for the list and the editor.
constexpr int LeastWindowWidth = 560;
constexpr int LeastWidthWithSidebar = 800;

} // namespace

MainWindow::MainWindow(AsyncStore &store, Preferences &preferences)
    : MainWindow(store, preferences, windowstate::load(store.options()))
{
}

MainWindow::MainWindow(AsyncStore &store, Preferences &preferences, const QVariantMap &state)
    : m_store(store),
      m_pages(new Pages(store, preferences, state.value(u"pages"_s).toMap())),
      m_tabs(new PageTabs),
      m_sidebar(new Sidebar),
      m_status(new StatusLine(store.clock())),
      m_undo(new UndoStack(store, this)),
      m_problem(new EmptyState(Icon::Warning, {}, {})),
      m_body(new QStackedWidget),
      m_isFirstStart(state.isEmpty()),
      m_lastSeen(state.value(u"lastSeen"_s).toLongLong())
{
    setWindowTitle(u"Daybook"_s);
    setAcceptDrops(true);
    setMinimumWidth(LeastWindowWidth);
    new KeyGuard(this);
    theme::restoreProjectColors(state.value(u"projectColors"_s).toMap());
    layOut();
    addMenus(*this, preferences);
    connectNavigation();
    connectMessages();

    if (!restoreGeometry(state.value(u"geometry"_s).toByteArray()))
        resize(QSize(1200, 760).boundedTo(screen()->availableSize()));
    m_splitter->restoreState(state.value(u"splitter"_s).toByteArray());
    m_wantsSidebar = state.value(u"sidebar"_s, true).toBool();
    m_sidebar->setVisible(m_wantsSidebar && width() >= LeastWidthWithSidebar);
    m_sidebar->showPage(m_pages->current());
    m_tabs->showPage(m_pages->current());
    m_pages->currentWidget()->setFocus();
    store.invalidate();
}

void MainWindow::layOut()
{
    m_problem->setObjectName(u"storeProblem"_s);
    m_body->addWidget(m_pages);
    m_body->addWidget(m_problem);
    auto *beside = new QWidget;
    QVBoxLayout *pages = controls::column(beside, 0, 0);
    pages->addWidget(m_tabs);
    pages->addWidget(m_body, 1);
    beside->setMinimumWidth(LeastWindowWidth - space::XL);
    m_splitter = controls::splitter(m_sidebar, beside, 190);

    setCentralWidget(new QWidget);
    auto *column = controls::column(centralWidget(), 0, 0);
    column->addWidget(controls::divider());
    column->addWidget(m_splitter, 1);
    column->addWidget(controls::divider());
    column->addWidget(m_status);
    m_toast = new Toast(centralWidget());
}

void MainWindow::connectNavigation()
{
    JournalView &journal = m_pages->journal();
    EntryActions &actions = journal.entryActions();
    connect(m_sidebar, &Sidebar::pageRequested, this, [this](PageId page) {
        m_pages->showPage(page);
        if (!m_sidebar->isAncestorOf(focusWidget()))
            m_pages->currentWidget()->setFocus();
    });
    connect(m_tabs, &PageTabs::pageRequested, m_pages, &Pages::showPage);
    connect(m_status, &StatusLine::sidebarToggled, this, &MainWindow::toggleSidebar);
    FilterMenu &filters = journal.filterBar().menu();
    m_sidebar->showSavedSearches(filters.savedSearches());
    connect(&filters, &FilterMenu::savedSearchesChanged, m_sidebar, &Sidebar::showSavedSearches);
    connect(m_sidebar, &Sidebar::savedSearchesEdited, &filters, &FilterMenu::setSavedSearches);
    connect(m_sidebar, &Sidebar::filterRequested, m_pages, &Pages::showJournal);
    connect(m_sidebar, &Sidebar::renameProjectRequested, &actions, &EntryActions::renameProject);
    connect(m_sidebar, &Sidebar::removeProjectRequested, &actions, &EntryActions::removeProject);
    connect(m_sidebar, &Sidebar::renameTagRequested, &actions, &EntryActions::renameTag);
    connect(&journal, &JournalView::filterChanged, m_sidebar, &Sidebar::showFilter);
    connect(&actions, &EntryActions::exportRequested, this, &MainWindow::offerExport);
    connect(&journal.welcomePage(), &WelcomePage::connectRequested, this, &MainWindow::openConnect);
    connect(&journal.welcomePage(), &WelcomePage::importRequested, this, [this] { openImport(); });
    connect(m_pages, &Pages::pageShown, this, [this](PageId page) {
        m_sidebar->showPage(page);
        m_tabs->showPage(page);
        showBody();
        if (page == PageId::Activity)
            loadOverview();
    });

    m_status->addIndicator(new TaskIndicator(m_store));
    auto *sync = new SyncIndicator(m_store);
    m_status->addIndicator(sync);
    connect(sync, &SyncIndicator::settingsRequested, m_pages, &Pages::showSyncSettings);
    connect(sync, &SyncIndicator::conflictsRequested, this, [this] {
        m_pages->showPage(PageId::Review);
        m_pages->currentWidget()->setFocus();
    });
}

void MainWindow::connectMessages()
{
    const auto offerUndo = [this](const QString &message) {
        m_toast->showMessage(message, MessageType::Success, tr("Undo"), [this] { m_undo->undo(); });
    };
    connect(&m_store.notifier(), &Notifier::announced, this,
            [this, offerUndo](const QString &message, ChangeId change, MessageType messageType) {
                change != 0 ? offerUndo(message) : m_toast->showMessage(message, messageType);
            });
    // After a silent save, a button that is still on show would no longer undo what its message says.
    connect(&m_store.notifier(), &Notifier::remembered, m_toast, &Toast::withdrawOffer);
    connect(m_undo, &UndoStack::redone, this,
            [offerUndo](const QString &name) { offerUndo(tr("Redone: %1").arg(name)); });
    connect(m_undo, &UndoStack::undone, this, [this](const QString &name) {
        m_toast->showMessage(tr("Undone: %1").arg(name), MessageType::Success, tr("Redo"), [this] { m_undo->redo(); });
    });
    connect(&m_store.notifier(), &Notifier::failed, this,
            [this](const Error &error) { m_toast->showMessage(error.message, MessageType::Failure); });
    connect(&m_store, &AsyncStore::preparing, this, &MainWindow::showPreparing);
    connect(&m_store, &AsyncStore::unreadable, this, &MainWindow::showProblem);
    connect(&m_store, &AsyncStore::changed, this, [this] {
        m_hasProblem = false;
        showBody();
        loadOverview();
    });
}

void MainWindow::loadOverview()
{
    m_store.run(m_overview, this, shellrequests::overview(m_lastSeen), [this](Overview overview) {
        // A restored backup takes the log back.
        m_lastSeen = std::min(m_lastSeen, overview.latest);
        if (m_pages->current() == PageId::Activity && isVisible()) {
            m_lastSeen = overview.latest;
            overview.unseen = 0;
        }
        if (theme::assignProjectColors(namesOf(overview.totals.projects) + overview.noteProjects))
            update();
        m_sidebar->showOverview(overview);
        m_tabs->showWaiting(overview.waiting);
        m_status->showOverview(overview);
        if (std::exchange(m_isFirstStart, false) && overview.totals.entries > 0 && !m_store.isThrowaway())
            offerImport();
    });
}

void MainWindow::offerImport()
{
    // Someone whose journal was adopted never sees the welcome page, which makes this offer to everyone else.
    m_store.run(this, shellrequests::hasSourcesToImport(), [this](const Result<bool> &hasSources) {
        if (hasSources.value_or(false) && !m_toast->isVisible())
            m_toast->showMessage(tr("Other tools have notes on this computer"), MessageType::Info, tr("Import…"),
                                 [this] { openImport(); });
    });
}

void MainWindow::showPreparing()
{
    m_problem->setMessage(Icon::Journal, tr("Preparing your journal"),
                          tr("Daybook is taking in your entries and making them searchable. "
                             "You can cancel below, and go on later."));
    m_problem->clearButtons();
    m_hasProblem = true;
    showBody();
}

void MainWindow::showProblem(const Error &error)
{
    if (error.code == ErrorCode::Cancelled) {
        m_problem->setMessage(Icon::Journal, tr("Preparing your journal is paused"), error.message);
        m_problem->clearButtons();
        connect(m_problem->addButton(tr("Continue"), "continueButton"), &QPushButton::clicked, &m_store,
                &AsyncStore::invalidate);
        m_hasProblem = true;
        return showBody();
    }
    const bool isDamaged = error.code == ErrorCode::Damaged;
    m_problem->setMessage(Icon::Warning, isDamaged ? tr("The store is damaged") : tr("The store cannot be opened"),
                          error.message);
    m_problem->clearButtons();
    if (error.code != ErrorCode::TooNew) {
        connect(m_problem->addButton(tr("Restore a backup…"), "restoreButton"), &QPushButton::clicked, this,
                &MainWindow::openRestore);
    }
    if (isDamaged)
        connect(m_problem->addButton(tr("Try again"), "retryButton"), &QPushButton::clicked, &m_store,
                &AsyncStore::invalidate);
    connect(m_problem->addButton(tr("Open Settings"), "settingsButton"), &QPushButton::clicked, this,
            [this] { m_pages->showPage(PageId::Settings); });
    m_toast->hide();
    m_hasProblem = true;
    m_pages->showPage(PageId::Journal);
}

void MainWindow::showBody()
{
    // Settings needs no store, and can point the app at another.
    const bool showsProblem = m_hasProblem && m_pages->current() != PageId::Settings;
    m_body->setCurrentWidget(showsProblem ? static_cast<QWidget *>(m_problem) : m_pages);
}

void MainWindow::rememberState() const
{
    windowstate::save(m_store.options(), {{u"geometry"_s, saveGeometry()},
                                          {u"splitter"_s, m_splitter->saveState()},
                                          {u"sidebar"_s, m_wantsSidebar},
                                          {u"pages"_s, m_pages->saveState()},
                                          {u"projectColors"_s, theme::saveProjectColors()},
                                          {u"lastSeen"_s, m_lastSeen}});
}

void MainWindow::openImport(const QStringList &paths)
{
    auto *dialog = new ImportDialog(m_store, this);
    dialog->open();
    if (!paths.isEmpty())
        dialog->preview(paths);
}

void MainWindow::openExport()
{
    if (m_hasProblem)
        return offerExport({});
    m_store.run(m_exportChoice, this,
                m_pages->current() == PageId::Journal ? m_pages->journal().choiceForExport()
                                                      : m_pages->view(m_pages->current()).wholeSelection(),
                [this](const QList<RecordId> &selection) { offerExport(selection); });
}

void MainWindow::offerExport(const QList<RecordId> &selection)
{
    (new ExportDialog(m_store, selection, this))->open();
}

void MainWindow::openConnect()
{
    auto *dialog = new ConnectDialog(m_store, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void MainWindow::openRestore()
{
    auto *dialog = new RestoreDialog(m_store, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void MainWindow::goToAnything()
{
    RecordPicker::Offer offer{tr("Go to a record or a command")};
    for (QAction *command : commandsIn(*menuBar())) {
        if (command->isEnabled())
            offer.commands.append(command);
    }
    auto *picker = new RecordPicker(m_store, offer, this);
    connect(picker, &RecordPicker::picked, m_pages, &Pages::showRecord);
    picker->open();
}

void MainWindow::toggleSidebar()
{
    m_wantsSidebar = m_sidebar->isHidden();
    m_sidebar->setVisible(m_wantsSidebar);
}

void MainWindow::resizeEvent(QResizeEvent *event)
{
    QMainWindow::resizeEvent(event);
    if (const bool hasRoom = width() >= LeastWidthWithSidebar;
        hasRoom != (event->oldSize().width() >= LeastWidthWithSidebar))
        m_sidebar->setVisible(m_wantsSidebar && hasRoom);
}

void MainWindow::showEvent(QShowEvent *event)
{
    QMainWindow::showEvent(event);
    // What agents did while the window was in the tray is being looked at now.
    if (m_pages->current() == PageId::Activity)
        loadOverview();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    rememberState();
    QMainWindow::closeEvent(event);
    emit closed();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    // Anything but a copy would let a file manager delete the file.
    if (!ImportDialog::pathsIn(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event)
{
    if (const QStringList paths = ImportDialog::pathsIn(*event->mimeData()); !paths.isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        openImport(paths);
    }
}

} // namespace daybook

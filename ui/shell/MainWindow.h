#pragma once

#include "ui/store/AsyncStore.h"

#include <QMainWindow>

class QSplitter;
class QStackedWidget;

namespace daybook {

class EmptyState;
class Pages;
class PageTabs;
class Preferences;
class Sidebar;
class StatusLine;
class Toast;
class UndoStack;

/// Puts the sidebar, the pages, the status line and the menus together.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(AsyncStore &store, Preferences &preferences);

    AsyncStore &store() const { return m_store; }
    Pages &pages() const { return *m_pages; }
    StatusLine &statusLine() const { return *m_status; }
    UndoStack &undoStack() const { return *m_undo; }

    /// Writes down what the next start should come back to.
    void rememberState() const;

    /// With no paths, the dialog asks for them.
    void openImport(const QStringList &paths = {});
    /// Offers what the page that is shown has selected or found.
    void openExport();
    void openConnect();
    void openRestore();
    /// The quick switcher.
    void goToAnything();
    void toggleSidebar();

signals:
    void quickAddRequested();
    void quitRequested();
    void closed();

protected:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    MainWindow(AsyncStore &store, Preferences &preferences, const QVariantMap &state);

    void layOut();
    void connectNavigation();
    void connectMessages();
    void loadOverview();
    void offerImport();
    void offerExport(const QList<RecordId> &selection);
    void showBody();
    void showPreparing();
    void showProblem(const Error &error);

    AsyncStore &m_store;
    Pages *m_pages;
    PageTabs *m_tabs;
    Sidebar *m_sidebar;
    StatusLine *m_status;
    UndoStack *m_undo;
    EmptyState *m_problem;
    QStackedWidget *m_body;
    QSplitter *m_splitter = nullptr;
    Toast *m_toast = nullptr;
    bool m_hasProblem = false;
    bool m_wantsSidebar = true; ///< A narrow window hides it all the same.
    bool m_isFirstStart;
    ChangeId m_lastSeen;
    LatestRequest m_overview;
    LatestRequest m_exportChoice;
};

} // namespace daybook

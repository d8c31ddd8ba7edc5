#pragma once

#include "ui/store/AsyncStore.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace daybook {

class SyncScheduler;

/// Sets sync up, shows how it stands, and chooses the projects that stay on this machine. It has no title or margins.
class SyncPage : public QWidget
{
    Q_OBJECT

public:
    explicit SyncPage(AsyncStore &store, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeStateCard();
    void setUp();
    void showState();
    void loadProjects();
    void showProjects(const QStringList &projects, const QStringList &excluded);

    AsyncStore &m_store;
    SyncScheduler &m_scheduler;
    QLabel *m_headline;
    QLabel *m_details;
    QLabel *m_problem;
    QPushButton *m_syncNow;
    QPushButton *m_turnOff;
    QWidget *m_stateCard;
    QLineEdit *m_remote;
    QPushButton *m_setUp;
    QPushButton *m_cancel;
    QLabel *m_setUpProblem;
    QListWidget *m_projects;
    QWidget *m_projectSection;
    QString m_shownRemote;
    LatestRequest m_loading;
};

} // namespace daybook

#pragma once

#include "core/connect/Connections.h"
#include "ui/store/AsyncStore.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QProgressBar;

namespace daybook {

/// Shows what connecting or disconnecting one client will change, and does it when the user agrees.
class PlanDialog : public QDialog
{
    Q_OBJECT

public:
    enum class Aim { Connect, Disconnect };

    PlanDialog(AsyncStore &store, Client client, Aim aim, QWidget *parent = nullptr);

    void reject() override;

private:
    void makePlan();
    void apply();
    void showProblem(const QString &message);
    void setBusy(bool isBusy);

    AsyncStore &m_store;
    Client m_client;
    Aim m_aim;
    Plan m_plan;
    bool m_isBusy = false;
    LatestRequest m_applying;
    QLabel *m_steps;
    QLabel *m_problem;
    QCheckBox *m_assistant;
    QProgressBar *m_progress;
    QPushButton *m_cancel;
    QPushButton *m_apply;
};

} // namespace daybook

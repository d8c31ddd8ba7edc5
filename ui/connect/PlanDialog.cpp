#include "ui/connect/PlanDialog.h"

#include "core/connect/Assistant.h"
#include "ui/connect/ConnectRequests.h"
#include "ui/widgets/Controls.h"

#include <QCheckBox>
#include <QProgressBar>

namespace daybook {

PlanDialog::PlanDialog(AsyncStore &store, Client client, Aim aim, QWidget *parent)
    : QDialog(parent),
      m_store(store),
      m_client(client),
      m_aim(aim),
      m_steps(controls::paragraph({})),
      m_problem(controls::problem("planProblem")),
      m_assistant(new QCheckBox(tr("Add the journal-&assistant agent"))),
      m_progress(new QProgressBar),
      m_cancel(controls::button(tr("Cancel"), "cancelPlan")),
      m_apply(controls::button(aim == Aim::Connect ? tr("Connect") : tr("Disconnect"), "applyPlan",
                               controls::Emphasis::Primary))
{
    setWindowTitle((aim == Aim::Connect ? tr("Connect %1") : tr("Disconnect %1")).arg(clientName(client)));
    m_steps->setObjectName(u"planSteps"_s);
    m_steps->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_assistant->setObjectName(u"wantsAssistant"_s);
    m_assistant->setChecked(assistant::isInstalled());
    m_progress->setRange(0, 0);
    m_progress->setAccessibleName(tr("Working"));
    m_apply->setDefault(true);

    QFrame *card = controls::card();
    QVBoxLayout *inCard = controls::column(card, space::L);
    inCard->addWidget(controls::label(tr("What will change"), theme::Text::Caption));
    inCard->addWidget(m_steps);
    inCard->addWidget(m_problem);
    QLabel *aboutAssistant = controls::paragraph(assistant::description(), theme::Text::Secondary);
    QHBoxLayout *buttons = controls::row();
    buttons->addWidget(m_progress);
    buttons->addStretch();
    buttons->addWidget(m_cancel);
    buttons->addWidget(m_apply);
    QVBoxLayout *column = controls::column(this, space::XL, space::M);
    column->addStrut(560);
    column->addWidget(controls::label(windowTitle(), theme::Text::Title));
    column->addWidget(card);
    column->addWidget(m_assistant);
    column->addWidget(aboutAssistant);
    column->addStretch();
    column->addLayout(buttons);
    const bool offersAssistant = client == Client::ClaudeCode && aim == Aim::Connect;
    m_assistant->setVisible(offersAssistant);
    aboutAssistant->setVisible(offersAssistant);

    connect(m_assistant, &QCheckBox::toggled, this, &PlanDialog::makePlan);
    connect(m_cancel, &QPushButton::clicked, this, &PlanDialog::reject);
    connect(m_apply, &QPushButton::clicked, this, &PlanDialog::apply);
    setBusy(false);
    makePlan();
    (m_apply->isEnabled() ? m_apply : m_cancel)->setFocus(); // Enter presses the button that has the focus.
}

void PlanDialog::reject()
{
    // The client's own commands cannot be stopped halfway.
    if (!m_isBusy)
        QDialog::reject();
}

void PlanDialog::makePlan()
{
    // An agent that the user has edited is left alone unless the box is changed.
    std::optional<bool> wantsAssistant;
    if (m_assistant->isChecked() != assistant::isInstalled())
        wantsAssistant = m_assistant->isChecked();
    const auto plan = m_aim == Aim::Connect
                          ? connections::planConnect(m_client, Launch::current(m_store.path()), wantsAssistant)
                          : connections::planDisconnect(m_client);
    m_plan = plan.value_or(Plan());
    m_steps->setText(m_plan.isEmpty() ? tr("There is nothing to change.") : m_plan.steps.join(u"\n\n"_s));
    m_steps->setVisible(plan.has_value());
    m_apply->setEnabled(!m_plan.isEmpty());
    showProblem(plan ? QString() : plan.error().message);
}

void PlanDialog::apply()
{
    setBusy(true);
    m_store.run(m_applying, this, connectrequests::apply(m_plan), [this](const Result<QStringList> &backups) {
        setBusy(false);
        if (!backups) {
            makePlan();
            showProblem(backups.error().message);
            return;
        }
        if (!m_assistant->isHidden())
            assistant::noteOffered();
        accept();
    });
}

void PlanDialog::showProblem(const QString &message)
{
    m_problem->setText(message);
    m_problem->setVisible(!message.isEmpty());
    layout()->activate();
    const int wide = std::max(minimumSizeHint().width(), isVisible() ? width() : 0);
    resize(wide, heightForWidth(wide));
}

void PlanDialog::setBusy(bool isBusy)
{
    m_isBusy = isBusy;
    m_progress->setVisible(isBusy);
    for (QWidget *control : std::initializer_list<QWidget *>{m_assistant, m_cancel, m_apply})
        control->setEnabled(!isBusy);
}

} // namespace daybook

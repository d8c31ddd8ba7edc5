#include "ui/sync/SyncPage.h"

#include "core/base/Text.h"
#include "core/sync/Settings.h"
#include "ui/sync/SyncRequests.h"
#include "ui/sync/SyncWording.h"
#include "ui/widgets/Controls.h"

#include <QListWidget>

namespace daybook {
namespace {

constexpr int MostVisibleProjects = 7;

QWidget *readableTextNotice()
{
    QLabel *warning = controls::paragraph(sync::readableTextWarning());
    warning->setObjectName(u"syncWarning"_s);

    QFrame *card = controls::card();
    QHBoxLayout *row = controls::row(card, space::M, space::M);
    row->addWidget(controls::emblem(Icon::Warning, space::IconSize), 0, Qt::AlignTop);
    row->addWidget(warning, 1);
    return card;
}

void showSyncProblem(QLabel *label, const QString &text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

} // namespace

SyncPage::SyncPage(AsyncStore &store, QWidget *parent)
    : QWidget(parent),
      m_store(store),
      m_scheduler(SyncScheduler::of(store)),
      m_headline(controls::label({}, theme::Text::Heading)),
      m_details(controls::paragraph({}, theme::Text::Secondary)),
      m_problem(controls::problem("syncProblem")),
      m_syncNow(controls::button(tr("Sync now"), "syncNow", controls::Emphasis::Primary)),
      m_turnOff(controls::button(tr("Turn off"), "syncTurnOff")),
      m_stateCard(makeStateCard()),
      m_remote(new QLineEdit),
      m_setUp(controls::button({}, "syncSetUp")),
      m_cancel(controls::button(tr("Cancel"), "syncCancel")),
      m_setUpProblem(controls::problem("syncSetUpProblem")),
      m_projects(new QListWidget),
      m_projectSection(new QWidget)
{
    m_headline->setObjectName(u"syncHeadline"_s);
    m_remote->setObjectName(u"syncRemote"_s);
    m_remote->setAccessibleName(tr("Address of the git repository"));
    m_remote->setPlaceholderText(u"git@example.com:me/memory.git"_s);
    controls::prepareList(m_projects, tr("Projects that stay on this machine"), "syncExcluded");

    QHBoxLayout *remoteRow = controls::row();
    remoteRow->addWidget(m_remote, 1);
    remoteRow->addWidget(m_setUp);
    remoteRow->addWidget(m_cancel);

    QVBoxLayout *projects = controls::column(m_projectSection);
    projects->addSpacing(space::L);
    projects->addWidget(controls::label(tr("Keep on this machine"), theme::Text::Caption));
    projects->addWidget(
        controls::paragraph(tr("Private records are never sent. Nor are the projects that you tick here, "
                               "and what they have sent is withdrawn from your other machines."),
                            theme::Text::Secondary));
    projects->addWidget(m_projects);
    m_projectSection->hide();
    m_setUpProblem->hide();

    QVBoxLayout *page = controls::column(this);
    page->addWidget(m_stateCard);
    page->addWidget(controls::label(tr("Git remote"), theme::Text::Caption));
    page->addWidget(
        controls::paragraph(tr("Give each of your machines the same repository, empty to begin with. Daybook "
                               "reaches it through git, with the credentials that git already has."),
                            theme::Text::Secondary));
    if (store.isThrowaway()) {
        m_remote->setEnabled(false);
        page->addWidget(controls::paragraph(
            tr("The demo's made-up records would mix with your own. Start Daybook without --demo to sync.")));
    }
    page->addLayout(remoteRow);
    page->addWidget(m_setUpProblem);
    page->addWidget(readableTextNotice());
    page->addWidget(m_projectSection);
    page->addStretch(1);

    connect(m_remote, &QLineEdit::textChanged, this, &SyncPage::showState);
    connect(m_remote, &QLineEdit::returnPressed, m_setUp, &QPushButton::click);
    connect(m_setUp, &QPushButton::clicked, this, &SyncPage::setUp);
    connect(m_cancel, &QPushButton::clicked, &m_scheduler, &SyncScheduler::cancel);
    connect(m_syncNow, &QPushButton::clicked, &m_scheduler, &SyncScheduler::syncNow);
    connect(m_turnOff, &QPushButton::clicked, &m_scheduler, &SyncScheduler::turnOff);
    connect(m_projects, &QListWidget::itemChanged, this, [this](const QListWidgetItem *item) {
        m_scheduler.setProjectExcluded(item->data(Qt::UserRole).toString(), item->checkState() == Qt::Checked);
    });
    connect(&m_scheduler, &SyncScheduler::changed, this, &SyncPage::showState);
    connect(&m_scheduler, &SyncScheduler::setUpEnded, this, [this](const QString &problem) {
        m_remote->setReadOnly(false);
        const auto &noted = m_scheduler.status().problem;
        showSyncProblem(m_setUpProblem, noted && noted->message == problem ? QString() : problem);
    });
    connect(&m_scheduler, &SyncScheduler::exclusionFailed, this, &SyncPage::loadProjects);
    connect(&store, &AsyncStore::changed, this, &SyncPage::loadProjects);
    showState();
}

QWidget *SyncPage::makeStateCard()
{
    QVBoxLayout *words = controls::column(nullptr, 0, space::XS);
    words->addWidget(m_headline);
    words->addWidget(m_details);
    QHBoxLayout *top = controls::row();
    top->addLayout(words, 1);
    top->addWidget(m_turnOff);
    top->addWidget(m_syncNow);

    QFrame *card = controls::card();
    QVBoxLayout *inside = controls::column(card, space::L, space::M);
    inside->addLayout(top);
    inside->addWidget(m_problem);

    auto *section = new QWidget;
    QVBoxLayout *outside = controls::column(section);
    outside->addWidget(card);
    outside->addSpacing(space::L);
    return section;
}

void SyncPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    loadProjects();
}

void SyncPage::setUp()
{
    m_remote->setReadOnly(true);
    m_setUpProblem->hide();
    m_scheduler.setUp(m_remote->text());
}

void SyncPage::showState()
{
    const sync::Status &status = m_scheduler.status();
    if (std::exchange(m_shownRemote, status.remote) != status.remote)
        m_remote->setText(status.remote);

    const bool isOn = status.health() != sync::Status::Health::Off;
    const bool isSettingUp = m_remote->isReadOnly();
    const QString typed = m_remote->text().trimmed();
    m_stateCard->setVisible(isOn);
    m_headline->setText(syncHeadline(m_scheduler));
    m_details->setText(syncDetails(status, m_store.clock()));
    showSyncProblem(m_problem, status.problem ? status.problem->message : QString());
    m_problem->setForegroundRole(status.health() == sync::Status::Health::NeedsAttention ? theme::DangerRole
                                                                                         : QPalette::PlaceholderText);
    m_syncNow->setEnabled(!m_scheduler.isRunning());
    m_setUp->setText(isSettingUp ? tr("Connecting…") : isOn ? tr("Change") : tr("Set up sync"));
    m_setUp->setEnabled(!isSettingUp && !typed.isEmpty() && typed != status.remote);
    m_cancel->setVisible(isSettingUp);
}

void SyncPage::loadProjects()
{
    if (!isVisible())
        return;
    m_store.run(m_loading, this, syncrequests::projects(),
                [this](const sync::ProjectChoices &projects) { showProjects(projects.all, projects.excluded); });
}

void SyncPage::showProjects(const QStringList &projects, const QStringList &excluded)
{
    // Items are reused, so that the focus and the scroll position survive a reload.
    const QSignalBlocker quiet(m_projects);
    while (m_projects->count() > projects.size())
        delete m_projects->takeItem(m_projects->count() - 1);
    for (int row = 0; row < projects.size(); ++row) {
        QListWidgetItem *item = row < m_projects->count() ? m_projects->item(row) : new QListWidgetItem(m_projects);
        item->setText(oneLine(projects[row], 200));
        item->setData(Qt::UserRole, projects[row]);
        item->setCheckState(excluded.contains(projects[row]) ? Qt::Checked : Qt::Unchecked);
    }
    const int rows = std::min(m_projects->count(), MostVisibleProjects);
    m_projects->setFixedHeight(rows * std::max(0, m_projects->sizeHintForRow(0)) + space::XS);
    m_projectSection->setVisible(rows > 0);
}

} // namespace daybook

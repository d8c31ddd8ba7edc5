#include "ui/settings/CapturePage.h"

#include "core/platform/Paths.h"
#include "ui/settings/SettingsGroup.h"
#include "ui/settings/SettingsRequests.h"
#include "ui/store/AsyncStore.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/ElidedLabel.h"
#include "ui/widgets/Switch.h"

#include <QComboBox>
#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QSpinBox>

namespace daybook {
namespace {

QSpinBox *thresholdBox(const char *name, int most)
{
    auto *box = new QSpinBox;
    box->setObjectName(QString::fromLatin1(name));
    box->setRange(0, most);
    box->setSpecialValueText(CapturePage::tr("Never"));
    box->setKeyboardTracking(false);
    box->setMinimumWidth(96);
    return box;
}

} // namespace

CapturePage::CapturePage(AsyncStore &store, QWidget *parent)
    : QWidget(parent),
      m_store(store),
      m_prompts(thresholdBox("promptsPerReminder", CaptureSettings::MostPrompts)),
      m_minutes(thresholdBox("minutesPerReminder", CaptureSettings::MostMinutes)),
      m_project(new QComboBox),
      m_excludedRows(controls::column(nullptr, 0, 0)),
      m_watcher(new QFileSystemWatcher(this))
{
    QVBoxLayout *column = controls::column(this, 0, space::M);
    column->addWidget(buildTelling());
    column->addWidget(buildRules());
    column->addWidget(buildOptOuts());
    column->addStretch();

    for (const auto &[box, member] : {std::pair(m_prompts, &CaptureSettings::promptsPerReminder),
                                      std::pair(m_minutes, &CaptureSettings::minutesPerReminder)}) {
        connect(box, &QSpinBox::valueChanged, this, [this, setting = member](int value) {
            change([&](CaptureSettings &settings) { settings.*setting = value; });
        });
    }
    connect(m_watcher, &QFileSystemWatcher::directoryChanged, this, &CapturePage::reload);
    reload();
}

QWidget *CapturePage::makeSwitch(const char *name, bool CaptureSettings::*setting)
{
    auto *toggle = new Switch({}, name);
    m_switches.append({toggle, setting});
    connect(toggle, &Switch::toggled, this,
            [this, setting](bool isOn) { change([&](CaptureSettings &settings) { settings.*setting = isOn; }); });
    return toggle;
}

QWidget *CapturePage::buildTelling()
{
    auto *group = new SettingsGroup(tr("What Claude is told"));
    group->addRow(tr("Brief Claude at the start"),
                  tr("Opens each conversation with preferences, pinned records, open work and the latest entries."),
                  {makeSwitch("giveBrief", &CaptureSettings::givesBrief)});
    group->addRow(tr("Hints at prompts"), tr("Tells of a record that clearly bears on what you ask."),
                  {makeSwitch("promptHints", &CaptureSettings::hintsAtPrompts)});
    group->addRow(tr("Hints at files"), tr("Tells of decisions and warnings about a file that Claude reads."),
                  {makeSwitch("fileHints", &CaptureSettings::hintsAtFiles)});
    group->addRow(tr("Hints at failures"), tr("Tells of the earlier fix when a command fails with a known error."),
                  {makeSwitch("failureHints", &CaptureSettings::hintsAtFailures)});
    return group;
}

QWidget *CapturePage::buildRules()
{
    auto *group = new SettingsGroup(tr("What is captured"));
    group->addRow(tr("Pause capture"), tr("No reminders and no automatic entries."),
                  {makeSwitch("pauseCapture", &CaptureSettings::isPaused)});
    group->addRow(
        tr("Safety net"),
        tr("When a conversation ends with unsaved work, records its goal, decisions, file names and last answer."),
        {makeSwitch("safetyNet", &CaptureSettings::hasSafetyNet)});
    group->addRow(tr("Handoff"),
                  tr("Keeps later prompts, the task list and failed commands until the conversation ends, to carry on "
                     "after /clear."),
                  {makeSwitch("handoff", &CaptureSettings::hasHandoff)});
    group->addRow(tr("Remind after prompts"), tr("Asks Claude to save what is worth keeping after this many prompts."),
                  {m_prompts});
    group->addRow(tr("Remind after minutes"), tr("Or after this long, whichever comes first."), {m_minutes});
    return group;
}

QWidget *CapturePage::buildOptOuts()
{
    m_project->setObjectName(u"projectToExclude"_s);
    m_project->setAccessibleName(tr("Project to turn capture off in"));
    m_project->setEditable(true);
    m_project->setInsertPolicy(QComboBox::NoInsert);
    m_project->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_project->lineEdit()->setPlaceholderText(tr("Project"));
    QPushButton *exclude = controls::button(tr("Turn off"), "excludeProject");
    exclude->setEnabled(false);
    exclude->setAutoDefault(false);

    QHBoxLayout *adding = controls::row();
    adding->addWidget(m_project, 1);
    adding->addWidget(exclude);
    QFrame *card = controls::card();
    QVBoxLayout *column = controls::column(card, space::L, 0);
    column->addWidget(controls::label(tr("Projects without capture"), theme::Text::Strong));
    column->addWidget(controls::paragraph(tr("Nothing is stored by itself in these, and Claude gets no brief."),
                                          theme::Text::Secondary));
    column->addSpacing(space::XS);
    column->addLayout(m_excludedRows);
    column->addSpacing(space::XS);
    column->addLayout(adding);

    connect(m_project, &QComboBox::editTextChanged, exclude,
            [exclude](const QString &text) { exclude->setEnabled(!text.trimmed().isEmpty()); });
    connect(m_project->lineEdit(), &QLineEdit::returnPressed, exclude, &QPushButton::click);
    connect(exclude, &QPushButton::clicked, this, [this] {
        change([this](CaptureSettings &settings) { settings.setExcluded(m_project->currentText().trimmed(), true); });
        m_project->setCurrentIndex(-1);
        m_project->clearEditText();
    });
    return card;
}

void CapturePage::showEvent(QShowEvent *event)
{
    reload();
    loadProjects();
    QWidget::showEvent(event);
}

void CapturePage::reload()
{
    // The folder is watched, since the file is replaced on each write.
    if (const QString folder = QFileInfo(paths::configFile()).path();
        m_watcher->directories().isEmpty() && paths::makePrivateFolder(folder))
        m_watcher->addPath(folder);

    const CaptureSettings settings = CaptureSettings::load();
    const std::array quiet{QSignalBlocker(m_prompts), QSignalBlocker(m_minutes)};
    for (const auto &[toggle, setting] : std::as_const(m_switches)) {
        const QSignalBlocker showing(toggle);
        toggle->setChecked(settings.*setting);
    }
    for (const auto &[box, value] :
         {std::pair(m_prompts, settings.promptsPerReminder), std::pair(m_minutes, settings.minutesPerReminder)}) {
        if (box->value() != value) // Setting it would drop what is being typed.
            box->setValue(value);
    }
    showExcluded(settings.excludedProjects);
}

void CapturePage::showExcluded(const QStringList &projects)
{
    if (std::exchange(m_shownExcluded, projects) == projects)
        return;
    controls::clearLayout(m_excludedRows);
    for (const QString &project : projects) {
        auto *name = new ElidedLabel;
        name->setText(project);
        QPushButton *include = controls::button(tr("Turn on"), "includeProject", controls::Emphasis::Quiet);
        include->setAccessibleName(tr("Turn capture on in %1").arg(project));
        include->setAutoDefault(false);
        auto *line = new QWidget;
        QHBoxLayout *row = controls::row(line);
        row->addWidget(name, 1);
        row->addWidget(include);
        m_excludedRows->addWidget(line);
        connect(include, &QPushButton::clicked, this,
                [this, project] { change([&](CaptureSettings &settings) { settings.setExcluded(project, false); }); });
    }
}

void CapturePage::loadProjects()
{
    m_store.run(this, settingsrequests::knownProjects(), [this](const Result<QStringList> &names) {
        const QString typed = m_project->currentText();
        m_project->clear();
        m_project->addItems(names.value_or(QStringList()));
        m_project->setCurrentIndex(-1);
        m_project->setEditText(typed);
    });
}

void CapturePage::change(const std::function<void(CaptureSettings &)> &edit)
{
    CaptureSettings settings = CaptureSettings::load();
    edit(settings);
    if (const Result<> saved = settings.save(); !saved)
        m_store.report(saved.error());
    reload();
}

} // namespace daybook

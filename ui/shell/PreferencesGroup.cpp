#include "ui/shell/PreferencesGroup.h"

#include "ui/settings/SettingsGroup.h"
#include "ui/theme/Language.h"
#include "ui/widgets/Segments.h"
#include "ui/widgets/Switch.h"

#include <QComboBox>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QSystemTrayIcon>

namespace daybook {
namespace {

void addQuickAddKeys(SettingsGroup &group, Preferences &preferences)
{
    auto *keys = new QKeySequenceEdit;
    keys->setObjectName(u"quickAddKeys"_s);
    keys->setClearButtonEnabled(true);
    QLabel *explanation = group.addRow(tr("Quick add shortcut"), {}, {keys});
    explanation->setObjectName(u"quickAddKeysNote"_s);
    const auto showKeys = [&preferences, keys, explanation] {
        const QSignalBlocker quiet(keys);
        keys->setKeySequence(preferences.quickAddKeys());
        const QString problem = preferences.quickAddProblem();
        explanation->setText(problem.isEmpty() ? tr("It works in every program while Daybook runs.") : problem);
    };
    showKeys();
    QObject::connect(&preferences, &Preferences::changed, keys, showKeys);
    QObject::connect(keys, &QKeySequenceEdit::keySequenceChanged, &preferences,
                     [&preferences](const QKeySequence &typed) {
                         preferences.setQuickAddKeys(typed.isEmpty() ? typed : QKeySequence(typed[0]));
                     });
}

} // namespace

QWidget *makePreferencesGroup(AsyncStore &store, Preferences &preferences)
{
    auto *mode = new Segments({tr("System"), tr("Light"), tr("Dark")}, tr("Theme"), "themeChoice");
    auto *tray = new Switch({}, "traySwitch");
    auto *login = new Switch({}, "loginSwitch");
    tray->setEnabled(QSystemTrayIcon::isSystemTrayAvailable());

    auto *group = new SettingsGroup(tr("Window"));
    group->addRow(tr("Theme"), tr("System follows the desktop's colours."), {mode});
    auto *languages = new QComboBox;
    languages->setObjectName(u"languageChoice"_s);
    for (const auto &[code, name] : language::choices())
        languages->addItem(name, code);
    languages->setCurrentIndex(std::max(0, languages->findData(preferences.language())));
    QObject::connect(languages, &QComboBox::activated, &preferences,
                     [&preferences, languages] { preferences.setLanguage(languages->currentData().toString()); });
    group->addRow(tr("Language"), tr("It holds from the next start. Chinese and Japanese are model-translated."),
                  {languages});
    group->addRow(tr("Show in the tray"),
                  tray->isEnabled()
                      ? tr("Quick add stays a click away, and closing the window does not quit.")
                      : tr("This desktop has no tray. For quick add, bind a shortcut to “daybook quick-add”."),
                  {tray});
    if (display::offersShortcuts())
        addQuickAddKeys(*group, preferences);
    group->addRow(tr("Start at login"), tr("Claude can use Daybook whether the window is open or not."), {login});

    const auto showPreferences = [&preferences, mode, tray, login] {
        const QSignalBlocker quiet(mode);
        mode->setCurrent(int(preferences.themeMode()));
        tray->setChecked(tray->isEnabled() && preferences.usesTray());
        login->setChecked(preferences.startsAtLogin());
    };
    showPreferences();
    QObject::connect(&preferences, &Preferences::changed, group, showPreferences);
    QObject::connect(mode, &Segments::currentChanged, &preferences,
                     [&preferences](int choice) { preferences.setThemeMode(theme::Mode(choice)); });
    QObject::connect(tray, &Switch::clicked, &preferences, &Preferences::setUsesTray);
    QObject::connect(login, &Switch::clicked, group, [&store, &preferences, showPreferences](bool isOn) {
        if (const Result<> set = preferences.setStartsAtLogin(isOn); !set) {
            store.report(set.error());
            showPreferences();
        }
    });
    return group;
}

} // namespace daybook

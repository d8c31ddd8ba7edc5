#pragma once

#include "core/settings/CaptureSettings.h"

#include <QWidget>

class QComboBox;
class QFileSystemWatcher;
class QSpinBox;
class QVBoxLayout;

namespace daybook {

class AsyncStore;
class Switch;

/// The capture settings. Each change is saved at once, and changes from the tray or the command line show up.
class CapturePage : public QWidget
{
    Q_OBJECT

public:
    explicit CapturePage(AsyncStore &store, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeSwitch(const char *name, bool CaptureSettings::*setting);
    QWidget *buildTelling();
    QWidget *buildRules();
    QWidget *buildOptOuts();
    void reload();
    void showExcluded(const QStringList &projects);
    void loadProjects();
    /// Starts from the file, so that what another process has just set is kept.
    void change(const std::function<void(CaptureSettings &)> &edit);

    AsyncStore &m_store;
    QList<std::pair<Switch *, bool CaptureSettings::*>> m_switches;
    QSpinBox *m_prompts;
    QSpinBox *m_minutes;
    QComboBox *m_project;
    QVBoxLayout *m_excludedRows;
    QFileSystemWatcher *m_watcher;
    QStringList m_shownExcluded;
};

} // namespace daybook

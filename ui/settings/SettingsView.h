#pragma once

#include "ui/widgets/View.h"

class QStackedWidget;

namespace daybook {

class Preferences;
class Segments;

/// The settings, in sections. Each is made when it is first shown, and loads and saves by itself.
class SettingsView : public View
{
    Q_OBJECT

public:
    enum class Section { General, Connections, Capture, Repositories, Sync };

    SettingsView(AsyncStore &store, Preferences &preferences, QWidget *parent = nullptr);

    void showSection(Section section);

    QVariantMap saveState() const override;
    void restoreState(const QVariantMap &state) override;

protected:
    void reload() override { showCurrent(); }

private:
    QWidget *makeSection(Section section);
    void showCurrent();

    Preferences &m_preferences;
    Segments *m_sections;
    QStackedWidget *m_pages;
    QHash<int, QWidget *> m_made;
};

} // namespace daybook

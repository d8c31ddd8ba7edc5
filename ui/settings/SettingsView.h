#pragma once

#include "ui/view/View.h"

class QStackedWidget;

namespace daybook {

class HttpService;
class Segments;

/// The settings, in sections. Each is made when it is first shown, and loads and saves by itself.
class SettingsView : public View
{
    Q_OBJECT

public:
    enum class Section { General, Connections, Capture, Repositories, Sync };

    /// `makePreferences` gives the controls for the window's own preferences, which belong to the shell.
    SettingsView(AsyncStore &store, HttpService &http, std::function<QWidget *()> makePreferences,
                 QWidget *parent = nullptr);

    void showSection(Section section);

    QVariantMap saveState() const override;
    void restoreState(const QVariantMap &state) override;

protected:
    void reload() override { showCurrent(); }

private:
    QWidget *makeSection(Section section);
    void showCurrent();

    HttpService &m_http;
    std::function<QWidget *()> m_makePreferences;
    Segments *m_sections;
    QStackedWidget *m_pages;
    QHash<int, QWidget *> m_made;
};

} // namespace daybook

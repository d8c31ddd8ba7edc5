#pragma once

#include "core/base/Result.h"
#include "core/platform/Display.h"
#include "ui/theme/Theme.h"

#include <QKeySequence>
#include <QObject>

namespace daybook {

/// The window's own settings, kept in paths::configFile(). Each takes effect as it is set.
class Preferences : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    theme::Mode themeMode() const;
    void setThemeMode(theme::Mode mode);

    /// In percent.
    int zoom() const;
    void setZoom(int percent);

    /// One of language::choices(). It holds from the next start.
    QString language() const;
    void setLanguage(const QString &code);

    /// Whether to show a tray icon, and keep running when the window is closed. It holds only where there is a tray.
    bool usesTray() const;
    void setUsesTray(bool uses);

    bool startsAtLogin() const;
    Result<> setStartsAtLogin(bool starts);

    /// The keys that open quick add from any program, where the system offers that. Empty for none.
    QKeySequence quickAddKeys() const;
    void setQuickAddKeys(const QKeySequence &keys);
    /// Makes those keys work for as long as this lives.
    void claimQuickAddKeys();
    /// Why they do not, or empty text.
    QString quickAddProblem() const { return m_quickAddKeys ? QString() : m_quickAddKeys.error().message; }

signals:
    void changed();
    void quickAddPressed();

private:
    Result<display::Shortcut> m_quickAddKeys;
};

} // namespace daybook

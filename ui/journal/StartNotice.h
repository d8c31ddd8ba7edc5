#pragma once

#include "ui/journal/StartFacts.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace daybook {

/// Above a journal that has entries, and so no WelcomePage: says that the store was adopted or that an earlier one went
/// missing, until it is dismissed.
class StartNotice : public QWidget
{
    Q_OBJECT

public:
    explicit StartNotice(const Clock &clock, QWidget *parent = nullptr);

    void showFacts(const StartFacts &facts);

    /// The backup that the dismissed notice was about, to be remembered until the next start.
    const QString &dismissed() const { return m_dismissed; }
    void setDismissed(const QString &backup) { m_dismissed = backup; }

signals:
    void connectRequested();
    void restoreRequested(const QString &backup);

private:
    const Clock &m_clock;
    QLabel *m_title;
    QLabel *m_text;
    QPushButton *m_connect;
    QPushButton *m_restore;
    QString m_backup;
    QString m_dismissed;
};

} // namespace daybook

#pragma once

#include "ui/shell/Overview.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace daybook {

class ElidedLabel;

/// The foot of the window: how much is stored, when an agent last wrote, and who is connected.
class StatusLine : public QWidget
{
    Q_OBJECT

public:
    explicit StatusLine(const Clock &clock, QWidget *parent = nullptr);

    void showOverview(const Overview &overview);
    /// A name for each connected client, and lines that tell more.
    void showClients(QStringList names, const QStringList &details);
    void addIndicator(QWidget *indicator);

signals:
    void sidebarToggled();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void showSummary();

    const Clock &m_clock;
    Overview m_overview;
    QHBoxLayout *m_row;
    ElidedLabel *m_summary;
    QLabel *m_clients;
};

} // namespace daybook

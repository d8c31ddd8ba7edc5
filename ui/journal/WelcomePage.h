#pragma once

#include "ui/journal/StartFacts.h"
#include "ui/store/AsyncStore.h"

#include <QScrollArea>

class QLabel;
class QPushButton;

namespace daybook {

class ImportOffer;

/// What an empty journal shows: the ways to fill it, and which of them have been taken.
class WelcomePage : public QScrollArea
{
    Q_OBJECT

public:
    explicit WelcomePage(AsyncStore &store, QWidget *parent = nullptr);

    void showFacts(const StartFacts &facts);

signals:
    void connectRequested();
    void importRequested();
    void writeRequested();
    void syncRequested();
    void restoreRequested(const QString &backup);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *buildCards();

    const Clock &m_clock;
    ImportOffer *m_found;
    QLabel *m_lostText;
    QLabel *m_connectedText;
    QPushButton *m_connect;
    QWidget *m_lostCard = nullptr;
    QWidget *m_connectCard = nullptr;
    QWidget *m_connectedCard = nullptr;
    QWidget *m_syncCard = nullptr;
    QString m_backup;
};

} // namespace daybook

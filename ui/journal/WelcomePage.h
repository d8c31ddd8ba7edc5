#pragma once

#include "ui/store/AsyncStore.h"

#include <QScrollArea>

class QVBoxLayout;

namespace daybook {

/// What an empty journal shows: the three ways to fill it, and the files of other tools that are on this machine.
class WelcomePage : public QScrollArea
{
    Q_OBJECT

public:
    explicit WelcomePage(AsyncStore &store, QWidget *parent = nullptr);

signals:
    void connectRequested();
    void importRequested();
    void writeRequested();

protected:
    void showEvent(QShowEvent *event) override;

private:
    AsyncStore &m_store;
    QVBoxLayout *m_found;
};

} // namespace daybook

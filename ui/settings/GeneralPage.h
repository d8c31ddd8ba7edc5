#pragma once

#include "ui/store/AsyncStore.h"

#include <QWidget>

class QLabel;

namespace daybook {

/// The store's location and its backups, below the controls for the window's preferences.
class GeneralPage : public QWidget
{
    Q_OBJECT

public:
    GeneralPage(AsyncStore &store, QWidget *preferences, QWidget *parent = nullptr);

    /// Makes `path` the store from the next start on, unless it is a file that Daybook could not open.
    void useStore(const QString &path);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *buildStoreGroup();
    void chooseStore();
    void showLocation();
    void showBackups();

    AsyncStore &m_store;
    QLabel *m_location = nullptr;
    QLabel *m_backups = nullptr;
};

} // namespace daybook

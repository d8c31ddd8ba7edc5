#pragma once

#include <QDialog>

namespace daybook {

class AsyncStore;

/// The connections in a window of their own, for a first start and the menu.
class ConnectDialog : public QDialog
{
    Q_OBJECT

public:
    explicit ConnectDialog(AsyncStore &store, QWidget *parent = nullptr);

protected:
    bool event(QEvent *event) override;
};

} // namespace daybook

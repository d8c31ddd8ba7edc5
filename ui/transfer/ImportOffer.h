#pragma once

#include "ui/store/AsyncStore.h"

#include <QWidget>

class QLabel;

namespace daybook {

/// For a first start: names the other tools whose files on this computer have yet to be imported, and opens the
/// ImportDialog. It is hidden until reload() finds any.
class ImportOffer final : public QWidget
{
    Q_OBJECT

public:
    explicit ImportOffer(AsyncStore &store, QWidget *parent = nullptr);

    void reload();

private:
    AsyncStore &m_store;
    QLabel *m_tools;
    LatestRequest m_searching;
};

} // namespace daybook

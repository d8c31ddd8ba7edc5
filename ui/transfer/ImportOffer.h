#pragma once

#include "ui/store/AsyncStore.h"

#include <QWidget>

namespace daybook {

/// For a first start: names the other tools whose files are on this computer, and opens the ImportDialog.
/// It takes no room unless there are any.
class ImportOffer final : public QWidget
{
    Q_OBJECT

public:
    explicit ImportOffer(AsyncStore &store, QWidget *parent = nullptr);
};

} // namespace daybook

#pragma once

#include "core/transfer/Import.h"
#include "ui/store/AsyncStore.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace daybook {

/// Lets the person say where an import goes: as entries or memories, below which memory, in which project, private or
/// not.
class PlacementChoice final : public QWidget
{
    Q_OBJECT

public:
    explicit PlacementChoice(AsyncStore &store, QWidget *parent = nullptr);

    Placement placement() const;

signals:
    void changed();

private:
    QComboBox *m_kind;
    QComboBox *m_parent;
    QLineEdit *m_project;
    QCheckBox *m_private;
};

} // namespace daybook

#pragma once

#include "ui/theme/Theme.h"

#include <QLabel>

namespace daybook {

/// One line of plain text that ends in "…" rather than widening its window.
class ElidedLabel : public QLabel
{
    Q_OBJECT

public:
    explicit ElidedLabel(theme::Text style = theme::Text::Body, QWidget *parent = nullptr);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace daybook

#pragma once

#include <QCheckBox>

namespace daybook {

/// A check box that is drawn as a sliding switch, for a setting that takes effect at once.
class Switch : public QCheckBox
{
    Q_OBJECT

public:
    Switch(const QString &text, const char *name, QWidget *parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;
    bool hitButton(const QPoint &position) const override;
};

} // namespace daybook

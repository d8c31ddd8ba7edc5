#pragma once

#include <QAbstractButton>

namespace daybook {

/// A tag or a filter as a small pill with a cross. Pressing it asks for its removal.
class Chip : public QAbstractButton
{
    Q_OBJECT

public:
    explicit Chip(const QString &label, QWidget *parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    bool hitButton(const QPoint &position) const override;

private:
    QString m_label;
};

} // namespace daybook

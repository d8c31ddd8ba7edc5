#pragma once

#include <QWidget>

class QButtonGroup;

namespace daybook {

/// A row of choices in one rounded track, of which one is always chosen.
class Segments : public QWidget
{
    Q_OBJECT

public:
    Segments(const QStringList &choices, const QString &accessibleName, const char *name, QWidget *parent = nullptr);

    int current() const;
    /// Does nothing if there is no such choice.
    void setCurrent(int choice);
    void rename(int choice, const QString &text);

signals:
    void currentChanged(int choice);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QButtonGroup *m_group;
};

} // namespace daybook

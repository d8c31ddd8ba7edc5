#pragma once

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace daybook {

/// A captioned card of settings, one to a row: its name and an explanation at the left, its controls at the right.
class SettingsGroup : public QWidget
{
    Q_OBJECT

public:
    explicit SettingsGroup(const QString &caption, QWidget *parent = nullptr);

    /// Returns the explanation, which may be changed later. Widgets without a name of their own get `name`.
    QLabel *addRow(const QString &name, const QString &explanation, const QList<QWidget *> &widgets = {});

private:
    QVBoxLayout *m_rows;
};

} // namespace daybook

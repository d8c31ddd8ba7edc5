#pragma once

#include <QWidget>

class QLineEdit;

namespace daybook {

class Chip;
class FlowLayout;

/// Tags as chips, and a field that adds one at Enter or a comma. Backspace takes the last one off.
class TagField : public QWidget
{
    Q_OBJECT

public:
    explicit TagField(QWidget *parent = nullptr);

    QStringList tags() const { return m_tags; }
    void showTags(const QStringList &tags);
    void offer(const QStringList &knownTags);
    /// Turns what stands in the field into a tag.
    void commit();

signals:
    void edited();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void edit(const QStringList &tags);

    FlowLayout *m_layout;
    QLineEdit *m_input;
    QList<Chip *> m_chips;
    QStringList m_tags;
};

} // namespace daybook

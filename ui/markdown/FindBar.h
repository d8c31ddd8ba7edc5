#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace daybook {

/// Finds and replaces in a text field, in any case. It is hidden until open(), and again after Esc.
class FindBar final : public QWidget
{
    Q_OBJECT

public:
    explicit FindBar(QPlainTextEdit &field, QWidget *parent = nullptr);

    /// Starts with the field's selection, if that is within a line.
    void open();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void findFrom(int position, bool isForward);
    void replaceOne();
    void replaceAll();

    QPlainTextEdit &m_field;
    QLineEdit *m_wanted;
    QLineEdit *m_replacement;
    QLabel *m_count;
};

} // namespace daybook

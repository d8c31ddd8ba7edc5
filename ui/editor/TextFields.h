#pragma once

#include <QPlainTextEdit>

namespace daybook {

/// Plain text without a frame, which gives back exactly what was typed.
class SourceField : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit SourceField(QWidget *parent = nullptr);

    /// Unlike toPlainText(), it keeps no-break spaces.
    QString text() const;
    /// Does nothing if the field already reads so, and otherwise keeps the cursor where it was.
    void showText(const QString &text);

signals:
    /// The person changed the text.
    void edited();

private:
    QString m_shown;
    bool m_isShowing = false;
};

/// A title that wraps, and is as tall as its lines, up to four.
class TitleField : public SourceField
{
    Q_OBJECT

public:
    explicit TitleField(QWidget *parent = nullptr);

signals:
    void returnPressed();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void insertFromMimeData(const QMimeData *source) override;

private:
    void fitText();
};

} // namespace daybook

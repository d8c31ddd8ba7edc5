#pragma once

#include <QPlainTextEdit>
#include <QTimer>

#include <optional>

namespace daybook {

/// Plain text without a frame, which gives back exactly what was typed.
class SourceField : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit SourceField(QWidget *parent = nullptr);

    /// Unlike toPlainText(), it keeps no-break spaces.
    QString text() const;
    /// While someone is typing, only the part that differs is replaced, so the cursor stays with its words. A long text
    /// comes in over several turns of the event loop, during which the field cannot be typed in.
    void showText(const QString &text);
    /// Puts the cursor at this place of the text, once that has come in. With `height`, scrolls its line to about
    /// there.
    void moveCursorTo(qsizetype position, std::optional<int> height = {});

signals:
    /// The person changed the text.
    void edited();
    /// Says why something that was pasted or dropped was not taken.
    void refused(const QString &message);

protected:
    bool canInsertFromMimeData(const QMimeData *source) const override;
    void insertFromMimeData(const QMimeData *source) override;
    virtual QString pastedText(const QString &text) const { return text; }

private:
    void appendPiece();

    QString m_shown;
    qsizetype m_loaded = -1; ///< How much of it the document has, while it is coming in.
    std::optional<qsizetype> m_wantedPosition;
    std::optional<int> m_wantedHeight;
    QTimer m_loader;
    bool m_isShowing = false;
};

/// A title that wraps, and is as tall as its lines, up to four.
class TitleField : public SourceField
{
    Q_OBJECT

public:
    explicit TitleField(QWidget *parent = nullptr);

signals:
    /// Enter or Tab.
    void finished();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    QString pastedText(const QString &text) const override;

private:
    void fitText();
};

} // namespace daybook

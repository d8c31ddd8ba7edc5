#pragma once

#include <QTextBrowser>

#include <optional>

namespace daybook {

/// Shows stored Markdown safely: HTML and images appear as they were typed, nothing is loaded, and only web and mail
/// links open.
class MarkdownView : public QTextBrowser
{
    Q_OBJECT

public:
    explicit MarkdownView(QWidget *parent = nullptr);

    void showMarkdown(const QString &source);
    /// Marks folded text, as searches give it, and scrolls to the first.
    void setHighlight(const QStringList &highlight);

    static bool mayOpen(const QUrl &link);
    QVariant loadResource(int type, const QUrl &name) override;

signals:
    /// A click on the text, at this place of the source. For Enter it is the end.
    void editRequested(qsizetype position, std::optional<int> height = {});
    /// A click on a box. The position is that of the blank or the `x` between its brackets.
    void boxClicked(qsizetype position);
    /// A click on a `[[name]]`.
    void nameClicked(const QString &name);
    void recordClicked(qint64 record);
    void codeCopied();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    struct CodePanel
    {
        QRectF bounds;
        QString text;

        QRect copyButton() const;
    };

    void rebuild();
    void markMatches();
    QRectF boundsOf(const QTextBlock &block) const;
    QRectF boxOf(const QTextBlock &block) const;
    QList<CodePanel> codePanels() const;
    void copyCode(const QString &code);
    qsizetype inSource(int position) const;

    QTextDocument *m_rendered = nullptr;
    QString m_source;
    QStringList m_highlight;
};

} // namespace daybook

#pragma once

#include <QTextBrowser>

namespace daybook {

/// Shows stored Markdown safely: HTML and images appear as they were typed, nothing is loaded, and only web and mail
/// links open.
class MarkdownView : public QTextBrowser
{
    Q_OBJECT

public:
    explicit MarkdownView(QWidget *parent = nullptr);

    void showMarkdown(const QString &source);
    /// Marks folded text, as searches give it.
    void setHighlight(const QStringList &highlight);

    static bool mayOpen(const QUrl &link);
    QVariant loadResource(int type, const QUrl &name) override;

signals:
    /// A click on the text, or Enter. `context` is the text just before the click.
    void editRequested(const QString &context);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void rebuild();
    void markMatches();

    QTextDocument *m_rendered = nullptr;
    QString m_source;
    QStringList m_highlight;
};

} // namespace daybook

#pragma once

#include <QWidget>

class QPushButton;
class QStackedWidget;

namespace daybook {

class MarkdownView;
class SourceField;

/// A record's text: rendered for reading, and as its Markdown source once it is clicked.
class BodyField : public QWidget
{
    Q_OBJECT

public:
    explicit BodyField(QWidget *parent = nullptr);

    QString text() const { return m_text; }
    void showText(const QString &text);
    void setHighlight(const QStringList &highlight);

    bool isEditing() const { return m_isEditing; }
    void setEditing(bool editing);
    /// Puts the cursor after `context` if the source has it, and otherwise at the end.
    void startTyping(const QString &context = {});

signals:
    void edited();
    void editingChanged(bool editing);

private:
    void showPage();

    QStackedWidget *m_pages;
    MarkdownView *m_preview;
    SourceField *m_source;
    QPushButton *m_showAll;
    QString m_text;
    bool m_isEditing = false;
};

} // namespace daybook

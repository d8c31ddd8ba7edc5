#pragma once

#include "ui/markdown/MarkdownField.h"
#include "ui/markdown/Source.h"

#include <QWidget>

class QLabel;
class QStackedWidget;
class QToolButton;

namespace daybook {

class FindBar;
class MarkdownView;

/// A record's text: rendered for reading, and as its Markdown source once it is clicked.
class BodyField : public QWidget
{
    Q_OBJECT

public:
    explicit BodyField(QWidget *parent = nullptr);

    MarkdownView &preview() const { return *m_preview; }
    MarkdownField &source() const { return *m_source; }

    QString text() const { return m_text; }
    void showText(const QString &text);
    /// Markdown to read in place of an empty text.
    void setStandIn(const QString &markdown);
    /// Marks folded text, as searches give it, and goes to the first.
    void setHighlight(const QStringList &highlight);

    bool isEditing() const { return m_isEditing; }
    void setEditing(bool editing);
    /// With the cursor at this place of the text, by default the end.
    void startTyping(std::optional<qsizetype> position = {}, std::optional<int> height = {});
    void findAndReplace();

signals:
    void edited();
    void editingChanged(bool editing);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *buildPager();
    void goToFirstMatch();
    void showPage();
    void tick(qsizetype position);
    qsizetype inText(qsizetype inPart) const;

    QStackedWidget *m_pages;
    MarkdownField *m_source;
    MarkdownView *m_preview;
    FindBar *m_find;
    QLabel *m_partLabel;
    QToolButton *m_earlier;
    QToolButton *m_later;
    QWidget *m_pager;
    QString m_text;
    QString m_standIn;
    QStringList m_highlight;
    QList<markdown::Part> m_parts{{}};
    qsizetype m_part = 0;
    bool m_isEditing = false;
};

} // namespace daybook

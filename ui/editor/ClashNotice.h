#pragma once

#include "ui/editor/EditSession.h"

#include <QWidget>

class QLabel;

namespace daybook {

class SourceField;

/// Shows the version that someone else saved while the person was typing, and asks which to keep.
class ClashNotice : public QWidget
{
    Q_OBJECT

public:
    explicit ClashNotice(const Clock &clock, QWidget *parent = nullptr);

    /// Hides the notice if there are no `fields`.
    void showClash(Fields fields, const Content &theirs);
    void setAuthor(const QString &author);

signals:
    void chosen(daybook::EditSession::Choice choice);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const Clock &m_clock;
    QLabel *m_heading;
    SourceField *m_theirs;
};

} // namespace daybook

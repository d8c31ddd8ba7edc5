#pragma once

#include "core/journal/Statistics.h"

#include <QWidget>

class QLineEdit;
class QToolButton;

namespace daybook {

class TagField;

/// The lines under a record's title: an entry's project and date, and any record's tags.
class PropertyFields : public QWidget
{
    Q_OBJECT

public:
    explicit PropertyFields(const Clock &clock, QWidget *parent = nullptr);

    void showContent(Kind kind, const Content &content);
    /// Gives the names to complete.
    void offer(const Totals &totals);
    /// Takes a half-typed tag as typed.
    void commit();

signals:
    void edited(const daybook::Patch &patch);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void pickDate();
    void showDate(Instant time);

    const Clock &m_clock;
    QLineEdit *m_project;
    QToolButton *m_date;
    TagField *m_tags;
    Instant m_time{};
};

} // namespace daybook

#pragma once

#include "ui/journal/TimelineRows.h"

#include <QWidget>

#include <map>

class QLabel;
class QLineEdit;
class QToolButton;

namespace daybook {

class FilterMenu;
class FlowLayout;

/// All but the search text.
QList<ActiveFilter> activeFiltersOf(const TimelineQuery &query, const Clock &clock);

/// The search field, with the filters in force as chips below it.
class FilterBar : public QWidget
{
    Q_OBJECT

public:
    explicit FilterBar(const Clock &clock, QWidget *parent = nullptr);

    void showQuery(const TimelineQuery &query);
    /// Says how the search was read, whether its matches are partial, and how many of each kind there are.
    void showOutcome(const TimelineRows &list);

    FilterMenu &menu() const { return *m_menu; }
    void focusSearch();
    /// Goes on in the search field with what was typed elsewhere.
    void takeTyping(const QString &text);
    /// Takes the text away, or else the other filters.
    void clearOnce();
    void pickRange();
    void pickDayToJumpTo();

signals:
    void queryEdited(const daybook::TimelineQuery &query);
    /// Down or Enter was pressed in the search field.
    void resultsWanted();
    void newEntryRequested();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void edit(const std::function<void(TimelineQuery &)> &change);
    void showChips();
    QWidget *buildKinds();

    const Clock &m_clock;
    TimelineQuery m_query;
    QLineEdit *m_search;
    QToolButton *m_dates;
    QWidget *m_chips;
    FlowLayout *m_chipLayout;
    QWidget *m_orderRow;
    QToolButton *m_newest;
    QToolButton *m_best;
    QLabel *m_reading;
    QLabel *m_partial;
    FilterMenu *m_menu;
    QWidget *m_kinds = nullptr;
    std::map<std::optional<Kind>, QToolButton *> m_kindButtons;
};

} // namespace daybook

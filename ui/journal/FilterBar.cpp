#include "ui/journal/FilterBar.h"

#include "ui/journal/FilterMenu.h"
#include "ui/journal/RangePicker.h"
#include "ui/widgets/Calendar.h"
#include "ui/widgets/Chip.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/ElidedLabel.h"
#include "ui/widgets/FlowLayout.h"
#include "ui/widgets/TimeLabels.h"

#include <QKeyEvent>

namespace daybook {

QList<ActiveFilter> activeFiltersOf(const TimelineQuery &query, const Clock &clock)
{
    QList<ActiveFilter> all;
    const auto add = [&](const QString &label) -> TimelineQuery & {
        return all.emplace_back(ActiveFilter{label, query}).without;
    };
    if (const auto &project = query.filter.project)
        add(project->isEmpty() ? tr("No project") : *project).filter.project.reset();
    for (const QString &tag : query.filter.tags)
        add(u'#' + tag).filter.tags.removeOne(tag);
    for (const QString &condition : query.conditions)
        add(conditionLabel(condition)).conditions.removeOne(condition);
    if (query.filter.range != TimeRange())
        add(rangeLabel(query.filter.range, clock)).filter.range = {};
    if (query.before) {
        const QDate day = clock.local(timeOfKey(*query.before - 1)).date();
        add(tr("%1 and earlier").arg(timelabels::shortDate(day, clock))).before.reset();
    }
    return all;
}

FilterBar::FilterBar(const Clock &clock, QWidget *parent)
    : QWidget(parent),
      m_clock(clock),
      m_search(controls::searchField(tr("Search, or ask a question"), "searchInput")),
      m_dates(controls::iconButton(Icon::Calendar, tr("Filter by date"), "datesButton")),
      m_chips(new QWidget),
      m_chipLayout(new FlowLayout(m_chips)),
      m_orderRow(new QWidget),
      m_newest(controls::textToggle(tr("Newest"), "newestButton")),
      m_best(controls::textToggle(tr("Best match"), "bestMatchButton")),
      m_reading(new ElidedLabel(theme::Text::Secondary)),
      m_partial(
          controls::paragraph(tr("No entry has all of these words. These come closest."), theme::Text::Secondary)),
      m_menu(new FilterMenu(this))
{
    m_search->setToolTip(tr("Words, \"a phrase\", #tag, project:name, -word, last month"));
    m_search->installEventFilter(this);
    m_partial->setObjectName(u"partialNotice"_s);
    m_partial->hide();
    QToolButton *add = controls::iconButton(Icon::Add, tr("New entry"), "newEntryButton");

    auto *top = controls::row(nullptr, 0, space::XS);
    top->addWidget(m_search, 1);
    QToolButton *filters = controls::iconButton(Icon::Filter, tr("Filters and saved searches"), "filtersButton");
    filters->setMenu(m_menu);
    top->addWidget(filters);
    top->addWidget(m_dates);
    top->addWidget(add);
    auto *order = controls::row(m_orderRow, 0, 2);
    order->addWidget(m_newest);
    order->addWidget(m_best);
    order->addSpacing(space::S);
    order->addWidget(m_reading, 1);
    m_reading->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto *column = controls::column(this);
    column->setContentsMargins(space::M, space::M, space::M, space::XS);
    column->addLayout(top);
    column->addWidget(m_chips);
    m_kinds = buildKinds();
    column->addWidget(m_kinds);
    column->addWidget(m_orderRow);
    column->addWidget(m_partial);
    showQuery({});

    // Each key starts a search at once, which stops the one before.
    connect(m_search, &QLineEdit::textEdited, this, [this](const QString &text) {
        edit([&](TimelineQuery &query) {
            query.filter.query = text;
            query.before.reset();
        });
    });
    connect(m_menu, &FilterMenu::queryEdited, this, &FilterBar::queryEdited);
    connect(m_dates, &QToolButton::clicked, this, &FilterBar::pickRange);
    connect(add, &QToolButton::clicked, this, &FilterBar::newEntryRequested);
    for (QToolButton *button : {m_newest, m_best}) {
        connect(button, &QToolButton::clicked, this,
                [this, button] { edit([&](TimelineQuery &query) { query.byBestMatch = button == m_best; }); });
    }
}

QWidget *FilterBar::buildKinds()
{
    auto *bar = new QWidget;
    auto *row = new FlowLayout(bar, 2);
    const auto add = [&](std::optional<Kind> kind, const char *name) {
        QToolButton *button = m_kindButtons[kind] = controls::textToggle(tr("All"), name);
        row->addWidget(button);
        connect(button, &QToolButton::clicked, this,
                [this, kind] { edit([kind](TimelineQuery &query) { query.kind = kind; }); });
    };
    add({}, "foundInAll");
    add(Kind::Entry, "foundInEntries");
    add(Kind::Memory, "foundInMemories");
    add(Kind::Note, "foundInNotes");
    return bar;
}

void FilterBar::edit(const std::function<void(TimelineQuery &)> &change)
{
    TimelineQuery query = m_query;
    change(query);
    if (!query.isSearch())
        query.kind.reset();
    emit queryEdited(query);
}

void FilterBar::showQuery(const TimelineQuery &query)
{
    m_query = query;
    if (m_search->text() != query.filter.query)
        m_search->setText(query.filter.query);
    m_orderRow->setVisible(!query.filter.query.trimmed().isEmpty());
    m_newest->setEnabled(!query.isQuestion());
    (query.usesRecall() ? m_best : m_newest)->setChecked(true);
    m_kinds->setVisible(query.isSearch());
    m_kindButtons.at(query.kind)->setChecked(true);
    m_menu->showQuery(query);
    showChips();
}

void FilterBar::showChips()
{
    controls::clearLayout(m_chipLayout);
    for (const ActiveFilter &narrowing : activeFiltersOf(m_query, m_clock)) {
        auto *chip = new Chip(narrowing.label);
        m_chipLayout->addWidget(chip);
        setTabOrder(m_newest->previousInFocusChain(), chip);
        connect(chip, &Chip::clicked, this, [this, without = narrowing.without] { emit queryEdited(without); });
    }
    if (m_query.filter.tags.size() > 1) {
        QToolButton *any = controls::textToggle(m_query.filter.anyTag ? tr("Any tag") : tr("All tags"), "anyTagButton");
        any->setCheckable(false);
        any->setToolTip(tr("Switch between entries with all of these tags, and with any of them"));
        m_chipLayout->addWidget(any);
        connect(any, &QToolButton::clicked, this,
                [this] { edit([](TimelineQuery &query) { query.filter.anyTag = !query.filter.anyTag; }); });
    }
    m_chips->setVisible(m_chipLayout->count() > 0);
}

void FilterBar::showOutcome(const TimelineRows &list)
{
    m_reading->setText(list.reading);
    m_reading->setToolTip(controls::toolTipText(list.reading));
    m_partial->setVisible(list.isPartial && !list.rows.isEmpty());
    for (const auto &[kind, name] : {std::pair(Kind::Entry, tr("Entries")), std::pair(Kind::Memory, tr("Memories")),
                                     std::pair(Kind::Note, tr("Notes"))}) {
        const qint64 count = list.counts.value(kind);
        m_kindButtons.at(kind)->setText(u"%1  %2%3"_s.arg(name, QLocale().toString(count),
                                                          count > 0 && count >= list.mostCounted ? u"+"_s : QString()));
    }
}

void FilterBar::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void FilterBar::takeTyping(const QString &text)
{
    focusSearch();
    m_search->insert(text);
}

void FilterBar::clearOnce()
{
    TimelineQuery query = m_query;
    if (std::exchange(query.filter.query, {}).isEmpty())
        query = {.byBestMatch = query.byBestMatch};
    if (query != m_query)
        edit([&query](TimelineQuery &edited) { edited = query; });
}

void FilterBar::pickRange()
{
    auto *picker = new RangePicker(m_clock, m_query.filter.range);
    QWidget *popup = controls::showPopup(picker, m_search);
    connect(picker, &RangePicker::picked, this, [this, popup](const TimeRange &range, bool isFinal) {
        edit([&](TimelineQuery &query) {
            query.filter.range = range;
            query.before.reset();
        });
        if (isFinal)
            popup->close();
    });
}

void FilterBar::pickDayToJumpTo()
{
    auto *calendar = new Calendar(m_clock.today());
    QWidget *popup = controls::showPopup(calendar, m_search);
    const auto jump = [this, popup](QDate day) {
        edit([&](TimelineQuery &query) {
            query.before = firstKeyAt(Kind::Entry, m_clock.days(day, day).end);
            query.byBestMatch = false;
        });
        popup->close();
        emit resultsWanted();
    };
    connect(calendar, &Calendar::clicked, this, jump);
    connect(calendar, &Calendar::activated, this, jump);
}

bool FilterBar::eventFilter(QObject *watched, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Down || key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit resultsWanted();
        return true;
    }
    if (key == Qt::Key_Escape) {
        clearOnce();
        return true;
    }
    return QWidget::eventFilter(watched, event);
}

} // namespace daybook

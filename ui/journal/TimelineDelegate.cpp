#include "ui/journal/TimelineDelegate.h"

#include "ui/journal/TimelineModel.h"
#include "ui/widgets/Painting.h"
#include "ui/widgets/TimeLabels.h"

namespace daybook {
namespace {

constexpr int RowGap = 2;

bool hasLabels(const TimelineRow &row)
{
    return !row.project.isEmpty() || !row.tags.isEmpty();
}

void paintTitleLine(QPainter &painter, QRect line, const TimelineRow &row, const QStringList &highlight)
{
    const theme::Colors &c = theme::colors();
    line.setWidth(line.width() - paint::lineAtRight(painter, line, row.time, theme::Text::Secondary, c.secondary)
                  - space::S);
    if (row.isPinned)
        line.setWidth(line.width() - paint::iconAtRight(painter, line, Icon::Pin, c.accent) - space::XS);
    if (row.isPrivate)
        line.setWidth(line.width() - paint::iconAtRight(painter, line, Icon::Lock, c.secondary) - space::XS);
    if (row.isConfirmed)
        line.setWidth(line.width() - paint::iconAtRight(painter, line, Icon::Check, c.accent) - space::XS);
    if (!row.status.isEmpty()) {
        line.setWidth(line.width() - space::S
                      - paint::lineAtRight(painter, line, row.status, theme::Text::Secondary,
                                           row.isReplaced ? c.secondary : c.accent));
    }
    paint::line(painter, line, row.title, theme::Text::Strong, row.isReplaced ? c.secondary : c.text, highlight);
}

void paintLabels(QPainter &painter, QRect line, const TimelineRow &row, const QStringList &highlight)
{
    if (!row.project.isEmpty()) {
        const QRect room = row.tags.isEmpty() ? line : line.adjusted(0, 0, -line.width() / 2, 0);
        const QColor ink = theme::mix(theme::projectColor(row.project), theme::colors().text, 0.42);
        line.setLeft(line.left() + paint::line(painter, room, row.project, theme::Text::Secondary, ink) + space::S);
    }
    paint::chips(painter, line, row.tags, highlight);
}

} // namespace

TimelineDelegate::TimelineDelegate(const TimelineModel &model, const Clock &clock, QObject *parent)
    : QAbstractItemDelegate(parent),
      m_model(model),
      m_clock(clock),
      m_lineHeight(paint::lineHeight(theme::Text::Strong) + space::XS),
      m_headingHeight(paint::lineHeight(theme::Text::Caption) + space::L + space::XS)
{
}

QSize TimelineDelegate::sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex &index) const
{
    const TimelineRow &row = m_model.at(index.row());
    return {1, (m_model.startsDay(index.row()) ? m_headingHeight : 0) + 2 * space::S + RowGap + m_lineHeight
                   + (row.snippet.isEmpty() ? 0 : m_lineHeight) + (hasLabels(row) ? m_lineHeight + RowGap : 0)};
}

void TimelineDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const TimelineRow &row = m_model.at(index.row());
    const QStringList &highlight = m_model.list().highlight;
    const QColor &quiet = theme::colors().secondary;

    QRect card = option.rect.adjusted(space::S, 0, -space::XS, -RowGap);
    if (m_model.startsDay(index.row())) {
        paint::line(
            *painter,
            {card.left() + space::M, card.top() + space::S, card.width() - space::XL, m_headingHeight - space::S},
            timelabels::day(row.day, m_clock), theme::Text::Caption, quiet);
        card.setTop(card.top() + m_headingHeight);
    }
    paint::rowBackground(*painter, option, card);

    QRect line(card.left() + space::M, card.top() + space::S, card.width() - 2 * space::M, m_lineHeight);
    line.setLeft(line.left() + paint::projectDot(*painter, line, row.project) + space::S);
    paintTitleLine(*painter, line, row, highlight);
    if (!row.snippet.isEmpty()) {
        line.translate(0, m_lineHeight);
        paint::line(*painter, line, row.snippet, theme::Text::Body, quiet, highlight);
    }
    if (hasLabels(row))
        paintLabels(*painter, line.translated(0, m_lineHeight + RowGap), row, highlight);
}

} // namespace daybook

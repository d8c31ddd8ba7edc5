#include "ui/journal/TimelineDelegate.h"

#include "ui/journal/TimelineModel.h"
#include "ui/widgets/Painting.h"

namespace daybook {
namespace {

constexpr int RowGap = 2;

int timelineLineHeight()
{
    return paint::lineHeight(theme::Text::Strong) + space::XS;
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
    paint::line(painter, line, row.title, row.isImported ? theme::Text::Body : theme::Text::Strong,
                row.isReplaced ? c.secondary : c.text, highlight);
}

void paintLabels(QPainter &painter, QRect line, const TimelineRow &row, const QStringList &highlight)
{
    const QRect forAuthor = line.adjusted(2 * line.width() / 3, 0, 0, 0);
    line.setWidth(
        line.width() - space::S
        - paint::lineAtRight(painter, forAuthor, row.author, theme::Text::Secondary, theme::colors().secondary));
    if (!row.project.isEmpty()) {
        const QRect room = row.tags.isEmpty() ? line : line.adjusted(0, 0, -line.width() / 2, 0);
        const QColor ink = theme::mix(theme::projectColor(row.project), theme::colors().text, 0.42);
        line.setLeft(line.left() + paint::line(painter, room, row.project, theme::Text::Secondary, ink) + space::S);
    }
    paint::chips(painter, line, row.tags, highlight);
}

} // namespace

TimelineDelegate::TimelineDelegate(const TimelineModel &model, QObject *parent)
    : QAbstractItemDelegate(parent), m_model(model)
{
}

int TimelineDelegate::headingHeight()
{
    return paint::lineHeight(theme::Text::Caption) + space::L + space::XS;
}

QSize TimelineDelegate::sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex &index) const
{
    const int lines = m_model.at(index.row()).snippet.isEmpty() ? 2 : 3;
    return {1, (m_model.hasHeading(index.row()) ? headingHeight() : 0) + 2 * (space::S + RowGap)
                   + lines * timelineLineHeight()};
}

void TimelineDelegate::paintHeading(QPainter &painter, const QRect &rect, int row) const
{
    const theme::Colors &c = theme::colors();
    QRect line(rect.left() + space::S + space::M, rect.top() + space::S, rect.width() - space::XL - space::M,
               headingHeight() - space::S);
    line.setLeft(line.left() + space::S
                 + paint::line(painter, line, m_model.heading(row), theme::Text::Caption, c.secondary));
    if (const QString &folded = m_model.at(row).folded; !folded.isEmpty()) {
        const Icon chevron = m_model.isUnfolded(row) ? Icon::ChevronDown : Icon::ChevronRight;
        line.setWidth(line.width() - paint::iconAtRight(painter, line, chevron, c.accent));
        paint::lineAtRight(painter, line, folded, theme::Text::Secondary, c.accent);
    }
}

void TimelineDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const TimelineRow &row = m_model.at(index.row());
    const QStringList &highlight = m_model.list().highlight;
    const QColor &quiet = theme::colors().secondary;
    QRect card = option.rect.adjusted(space::S, 0, -space::XS, -RowGap);
    if (m_model.hasHeading(index.row())) {
        paintHeading(*painter, option.rect, index.row());
        card.setTop(card.top() + headingHeight());
    }
    paint::rowBackground(*painter, option, card);

    QRect line(card.left() + space::M, card.top() + space::S, card.width() - 2 * space::M, timelineLineHeight());
    if (row.kind == Kind::Entry)
        paint::projectDot(*painter, line, row.project);
    else
        theme::paintIcon(*painter, {line.left() - 3, line.top(), 14, line.height()},
                         row.kind == Kind::Note ? Icon::Notes : Icon::Memories, quiet);
    line.setLeft(line.left() + space::L);
    paintTitleLine(*painter, line, row, highlight);
    if (!row.snippet.isEmpty()) {
        line.translate(0, timelineLineHeight());
        paint::line(*painter, line, row.snippet, theme::Text::Body, quiet, highlight);
    }
    paintLabels(*painter, line.translated(0, timelineLineHeight() + RowGap), row, highlight);
}

} // namespace daybook

#include "ui/shell/StatusLine.h"

#include "core/base/Text.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/ElidedLabel.h"
#include "ui/widgets/Painting.h"
#include "ui/widgets/TimeLabels.h"
#include "ui/widgets/Wording.h"

#include <QTimer>
#include <QToolButton>

namespace daybook {

StatusLine::StatusLine(const Clock &clock, QWidget *parent)
    : QWidget(parent),
      m_clock(clock),
      m_row(controls::row(this, 0, space::M)),
      m_summary(new ElidedLabel(theme::Text::Secondary)),
      m_clients(controls::label({}, theme::Text::Secondary))
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::AlternateBase);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_summary->setObjectName(u"statusSummary"_s);
    m_clients->setObjectName(u"statusClients"_s);
    m_clients->setIndent(space::M);
    m_row->setContentsMargins(space::S, 0, space::M, 0);
    QToolButton *sidebar = controls::iconButton(Icon::Sidebar, tr("Show or hide the sidebar"), "sidebarButton");
    connect(sidebar, &QToolButton::clicked, this, &StatusLine::sidebarToggled);
    m_row->addWidget(sidebar);
    m_row->addWidget(m_summary, 1);
    m_row->addWidget(m_clients);
    m_clients->hide();

    auto *ageing = new QTimer(this);
    connect(ageing, &QTimer::timeout, this, &StatusLine::showSummary);
    ageing->start(30s);
}

void StatusLine::showOverview(const Overview &overview)
{
    m_overview = overview;
    showSummary();
}

void StatusLine::showSummary()
{
    QStringList parts{wording::quantity(m_overview.totals.entries, tr("%1 entry"), tr("%1 entries"))};
    if (m_overview.totals.memories > 0)
        parts += wording::quantity(m_overview.totals.memories, tr("%1 memory"), tr("%1 memories"));
    if (const auto &change = m_overview.lastAutomatic)
        parts += tr("%1 wrote %2").arg(change->actor.displayName(), timelabels::ago(change->time, m_clock));
    m_summary->setText(wording::dotted(parts));
}

void StatusLine::showClients(QStringList names, const QStringList &details)
{
    names.removeDuplicates();
    m_clients->setText(tr("Connected: %1").arg(oneLine(names.join(u", "_s), 60)));
    m_clients->setToolTip(controls::toolTipText(details.join(u'\n')));
    m_clients->setVisible(!names.isEmpty());
    update();
}

void StatusLine::addIndicator(QWidget *indicator)
{
    m_row->addWidget(indicator);
}

void StatusLine::paintEvent(QPaintEvent * /*event*/)
{
    if (m_clients->isVisible()) {
        QPainter painter(this);
        paint::roundedRect(painter, QRectF(m_clients->x(), height() / 2.0 - 3, 6, 6), theme::colors().success, 3);
    }
}

} // namespace daybook

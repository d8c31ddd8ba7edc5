#pragma once

#include "ui/statistics/Series.h"
#include "ui/store/Request.h"

/// What the Statistics page asks of the store.
namespace daybook::statisticsrequests {

struct Dashboard
{
    Totals totals;
    series::PerDay perDay;
    QDate firstDay;
    QList<Mark> days;
    QList<Mark> periods;
};

/// Zero years back is the past twelve months, and one the last calendar year.
ReadRequest<Dashboard> dashboard(int yearsBack, series::Period period);

} // namespace daybook::statisticsrequests

#include "ui/statistics/StatisticsRequests.h"

namespace daybook::statisticsrequests {

ReadRequest<Dashboard> dashboard(int yearsBack, series::Period period)
{
    return [yearsBack, period](Store &store) -> Result<Dashboard> {
        const Statistics statistics(store, Caller::window());
        const auto totals = statistics.totals();
        RETURN_IF_FAILED(totals);
        const auto perDay = statistics.entriesPerDay();
        RETURN_IF_FAILED(perDay);

        const QDate today = store.clock().today();
        const QDate last = yearsBack == 0 ? today : QDate(today.year() - yearsBack, 12, 31);
        const QDate first = last.addDays(1).addYears(-1);
        return Dashboard{*totals, *perDay, first, series::days(*perDay, first, last, store.clock()),
                         series::periods(*perDay, period, store.clock())};
    };
}

} // namespace daybook::statisticsrequests

#include "core/journal/Statistics.h"

#include "core/base/Names.h"
#include "core/records/Listing.h"

namespace daybook {
namespace {

/// `spellings` come largest first, so each is named by the first one that is met.
template <typename Key>
QList<NamedCount> mergeSpellings(const QList<NamedCount> &spellings, Key keyOf)
{
    QList<NamedCount> merged;
    QHash<QString, qsizetype> places;
    for (const NamedCount &spelling : spellings) {
        const QString key = keyOf(spelling.name);
        if (const qsizetype place = places.value(key, -1); place >= 0) {
            merged[place].count += spelling.count;
        } else {
            places.insert(key, merged.size());
            merged.append(spelling);
        }
    }
    std::ranges::stable_sort(merged, std::greater(), &NamedCount::count);
    return merged;
}

} // namespace

Result<Totals> Statistics::totals() const
{
    return m_store.read([&](Connection &sql) -> Result<Totals> {
        const auto edge = [&](listing::Order order) -> std::optional<Instant> {
            const auto key = listing::firstKey(sql, m_caller, keysOf(Kind::Entry), order);
            return key ? std::optional(timeOfKey(*key)) : std::nullopt;
        };
        return Totals{.entries = counts::ofKind(sql, m_caller, Kind::Entry),
                      .memories = counts::ofKind(sql, m_caller, Kind::Memory),
                      .notes = counts::ofKind(sql, m_caller, Kind::Note),
                      .firstEntry = edge(listing::Order::OldestFirst),
                      .lastEntry = edge(listing::Order::NewestFirst),
                      .projects = mergeSpellings(counts::all(sql, m_caller, Facet::Project), projectKey),
                      .tags = mergeSpellings(counts::all(sql, m_caller, Facet::Tag), tagKey)};
    });
}

Result<QMap<QDate, qint64>> Statistics::entriesPerDay(const TimeRange &range) const
{
    return m_store.read([&](Connection &sql) -> Result<QMap<QDate, qint64>> {
        const Clock &clock = m_store.clock();
        QMap<QDate, qint64> days;
        KeyRange keys = keysOf(Kind::Entry, range);
        while (const auto key = listing::firstKey(sql, m_caller, keys, listing::Order::OldestFirst)) {
            const QDate day = clock.local(timeOfKey(*key)).date();
            const SortKey last = std::clamp(keysOf(Kind::Entry, clock.days(day, day)).last, *key, keys.last);
            days[day] += listing::count(sql, m_caller, {*key, last});
            keys.first = last + 1;
        }
        return days;
    });
}

} // namespace daybook

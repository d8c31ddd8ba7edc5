#include "core/journal/Statistics.h"

#include "core/base/Folding.h"

namespace daybook {
namespace {

/// `spellings` come largest first, so each tag is named by the first one that is met.
QList<NamedCount> mergeSpellings(const QList<NamedCount> &spellings)
{
    QList<NamedCount> tags;
    QHash<QString, qsizetype> places;
    for (const NamedCount &spelling : spellings) {
        const QString key = tagKey(spelling.name);
        if (const qsizetype place = places.value(key, -1); place >= 0) {
            tags[place].count += spelling.count;
        } else {
            places.insert(key, tags.size());
            tags.append(spelling);
        }
    }
    std::ranges::stable_sort(tags, std::greater(), &NamedCount::count);
    return tags;
}

constexpr std::string_view EntryKeys =
    "SELECT sort_key FROM records WHERE state = 0 AND sort_key BETWEEN ? AND ? AND hidden <= ? ORDER BY sort_key";

} // namespace

Result<Totals> Statistics::totals() const
{
    return m_store.read([&](Connection &sql) -> Result<Totals> {
        const auto edge = [&](const char *order) -> std::optional<Instant> {
            const KeyRange keys = keysOf(Kind::Entry);
            const auto key = sql.value(std::string(EntryKeys) + order, keys.first, keys.last, m_caller.seesPrivate);
            return key ? std::optional(timeOfKey(*key)) : std::nullopt;
        };
        return Totals{.entries = counts::ofKind(sql, m_caller, Kind::Entry),
                      .memories = counts::ofKind(sql, m_caller, Kind::Memory),
                      .notes = counts::ofKind(sql, m_caller, Kind::Note),
                      .firstEntry = edge(" LIMIT 1"),
                      .lastEntry = edge(" DESC LIMIT 1"),
                      .projects = counts::all(sql, m_caller, Facet::Project),
                      .tags = mergeSpellings(counts::all(sql, m_caller, Facet::Tag))};
    });
}

Result<QMap<QDate, qint64>> Statistics::entriesPerDay(const TimeRange &range) const
{
    return m_store.read([&](Connection &sql) -> Result<QMap<QDate, qint64>> {
        const Clock &clock = m_store.clock();
        QMap<QDate, qint64> days;
        KeyRange keys = keysOf(Kind::Entry, range);
        while (const auto key = sql.value(EntryKeys, keys.first, keys.last, m_caller.seesPrivate)) {
            const QDate day = clock.local(timeOfKey(*key)).date();
            const SortKey last = std::clamp(keysOf(Kind::Entry, clock.days(day, day)).last, *key, keys.last);
            days[day] +=
                sql.value("SELECT count(*) FROM records WHERE state = 0 AND sort_key BETWEEN ? AND ? AND hidden <= ?",
                          *key, last, m_caller.seesPrivate)
                    .value_or(0);
            keys.first = last + 1;
        }
        return days;
    });
}

} // namespace daybook

#include "core/records/Counts.h"

#include "core/base/Names.h"

#include <QSet>

namespace daybook {
namespace {

qint64 countOf(Connection &sql, const Caller &caller, Facet facet, const QString &name)
{
    return sql
        .value("SELECT shown + hidden * ? FROM counts WHERE facet = ? AND name = ?", caller.seesPrivate, facet, name)
        .value_or(0);
}

} // namespace

qint64 counts::ofKind(Connection &sql, const Caller &caller, Kind kind)
{
    return countOf(sql, caller, Facet::Kind, kindName(kind));
}

qint64 counts::ofChildren(Connection &sql, const Caller &caller, const QUuid &parent)
{
    return countOf(sql, caller, Facet::Children, parent.toString(QUuid::Id128));
}

QList<NamedCount> counts::all(Connection &sql, const Caller &caller, Facet facet)
{
    QList<NamedCount> all;
    for (Rows rows = sql.query("SELECT name, shown + hidden * ? AS total FROM counts WHERE facet = ? AND total > 0 "
                               "ORDER BY total DESC, name",
                               caller.seesPrivate, facet);
         rows.next();)
        all.append({rows.text(0), rows.integer(1)});
    return all;
}

void counts::publishStaged(Connection &sql)
{
    sql.execute("UPDATE counts SET shown = shown + staged_shown, hidden = hidden + staged_hidden, staged_shown = 0, "
                "staged_hidden = 0 WHERE staged_shown OR staged_hidden");
}

void CountChanges::add(const Record &record, int sign)
{
    if (!record.isLive())
        return;
    const auto count = [&](Facet facet, const QString &name) {
        Difference &difference = m_differences[{facet, name}];
        difference.at((record.isStaged ? 2 : 0) + (record.isHidden ? 1 : 0)) += sign;
    };
    count(Facet::Kind, kindName(record.kind));
    if (record.kind == Kind::Memory)
        count(Facet::Children, record.parent.toString(QUuid::Id128));
    if (record.kind != Kind::Entry)
        return;
    if (!record.project.isEmpty())
        count(Facet::Project, record.project);
    QSet<QString> seen{QString()};
    for (const QString &tag : record.tags) {
        if (const QString key = tagKey(tag); !seen.contains(key)) {
            seen.insert(key);
            count(Facet::Tag, tag.trimmed());
        }
    }
}

void CountChanges::flush(Connection &sql)
{
    for (const auto &[key, difference] : std::exchange(m_differences, {})) {
        if (difference == Difference())
            continue;
        sql.execute(
            "INSERT INTO counts VALUES(?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET shown = shown + excluded.shown, "
            "hidden = hidden + excluded.hidden, staged_shown = staged_shown + excluded.staged_shown, "
            "staged_hidden = staged_hidden + excluded.staged_hidden",
            key.first, key.second, difference[0], difference[1], difference[2], difference[3]);
        if (std::ranges::min(difference) < 0)
            sql.execute("DELETE FROM counts WHERE facet = ? AND name = ? AND NOT (shown OR hidden OR staged_shown OR "
                        "staged_hidden)",
                        key.first, key.second);
    }
}

} // namespace daybook

#include "core/storage/LocalValues.h"

namespace daybook::local {

std::optional<QString> value(Connection &sql, const QString &name)
{
    return sql.value<QString>("SELECT value FROM local_values WHERE name = ?", name);
}

QMap<QString, QString> valuesBelow(Connection &sql, const QString &prefix)
{
    QMap<QString, QString> values;
    for (Rows rows = sql.query("SELECT name, value FROM local_values WHERE name >= ? AND name < ?", prefix,
                               QString(prefix + QChar(u'\ufffd')));
         rows.next();)
        values.insert(rows.text(0).mid(prefix.size()), rows.text(1));
    return values;
}

void setValue(Connection &sql, const QString &name, const QString &value)
{
    sql.execute("INSERT OR REPLACE INTO local_values VALUES(?, ?)", name, value);
}

void remove(Connection &sql, const QString &name)
{
    sql.execute("DELETE FROM local_values WHERE name = ?", name);
}

} // namespace daybook::local

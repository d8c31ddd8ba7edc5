#include "core/storage/LocalValues.h"

namespace daybook::local {

std::optional<QString> value(Connection &sql, const QString &name)
{
    return sql.value<QString>("SELECT value FROM local_values WHERE name = ?", name);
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

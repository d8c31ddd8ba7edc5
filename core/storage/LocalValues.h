#pragma once

#include "core/storage/Connection.h"

#include <QMap>

/// Named values that belong to this copy of the store. They have no history, and are neither synced nor exported.
namespace daybook::local {

std::optional<QString> value(Connection &sql, const QString &name);
/// Those whose names start so, by the rest of their names.
QMap<QString, QString> valuesBelow(Connection &sql, const QString &prefix);
void setValue(Connection &sql, const QString &name, const QString &value);
void remove(Connection &sql, const QString &name);

} // namespace daybook::local

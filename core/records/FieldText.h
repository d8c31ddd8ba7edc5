#pragma once

#include "core/records/Caller.h"
#include "core/storage/Connection.h"

#include <functional>

namespace daybook {

/// Each of the fields by itself, in the order declared.
QList<Field> eachOf(Fields fields);

/// As the log and exported files spell it.
QString fieldName(Field field);

std::optional<Field> fieldNamed(QStringView name);

/// "Title", "Text", "Tags" and so on.
QString fieldLabel(Kind kind, Field field);

/// A field's value as a person reads it: tags joined by commas, a parent as its position.
QString fieldText(Connection &sql, const Caller &caller, const Clock &clock, Field field, const Content &values);

/// `key: value`, a line for each.
QString membersText(const Members &members);

/// Calls `visit` with the text of each searched field that has any. A list's elements have commas between them.
void forEachSearchedText(const Content &content, const std::function<void(const QString &)> &visit,
                         Fields among = SearchedFields);

} // namespace daybook

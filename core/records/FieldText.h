#pragma once

#include "core/records/Caller.h"
#include "core/storage/Connection.h"

namespace daybook {

/// As the log and exported files spell it.
QString fieldName(Field field);

/// "Title", "Text", "Tags" and so on.
QString fieldLabel(Kind kind, Field field);

/// A field's value as a person reads it: tags joined by commas, a parent as its position.
QString fieldText(Connection &sql, const Caller &caller, const Clock &clock, Field field, const Content &values);

} // namespace daybook

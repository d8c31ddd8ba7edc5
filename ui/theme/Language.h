#pragma once

#include "core/base/Strings.h"

/// The window's languages. resources/translations/update.py keeps their catalogues.
namespace daybook::language {

/// Each code with its name in its own language, after `system`.
QList<std::pair<QString, QString>> choices();

/// Sets the language of Daybook's and Qt's texts, and the locale of dates and numbers, for the widgets that are made
/// after it. Any code that is no language's means the system's.
void apply(const QString &code);

} // namespace daybook::language

#pragma once

#include "core/records/Record.h"

/// What a query can ask of a record besides its text, tags and project. Each mark is spelt as its filter is, such as
/// `is:open` or `file:src`, and is a term of the index.
namespace daybook::marks {

/// The fields that marks come from.
constexpr Fields MarkedFields =
    Field::Private | Field::Status | Field::Confirmed | Field::Pinned | Field::Source | Field::Branch | Field::Files;

/// Every record has exactly one of these three.
constexpr auto ByMe = "by:me"_L1;
constexpr auto ByAgent = "by:agent"_L1;
constexpr auto Imported = "source:"_L1;
/// It depends on other entries, so it is not among those of(), and is no term.
constexpr auto Replaced = "is:replaced"_L1;
constexpr auto FilePrefix = "file:"_L1;

QStringList of(const Record &record);

/// The mark that a filter asks for, given its prefix in lower case. Empty if the value makes no sense there.
QString fromFilter(QStringView prefix, const QString &value);

} // namespace daybook::marks

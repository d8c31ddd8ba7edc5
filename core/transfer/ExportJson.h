#pragma once

#include "core/transfer/readers/Reader.h"
#include "core/transfer/text/JsonFields.h"

/// A record as Daybook's JSON export has it. The front matter of a folder export uses the same keys.
namespace daybook::transfer {

constexpr std::string_view JsonFormatName = "daybook";
/// Raised only by a change that an older Daybook would misread. New keys need no new version.
constexpr qint64 JsonFormatVersion = 1;

/// `entries`, `memories` or `notes`.
std::string_view listName(Kind kind);
inline constexpr std::array<Kind, 3> ExportedKinds{Kind::Entry, Kind::Memory, Kind::Note};

/// Any other kind is listed under its own name, unless the export has another use for that.
std::string otherListName(const QString &kind);

Json exportedJson(const Record &record, const Access &access, const QUuid &successor = {});

/// Times without an offset are taken to be in `zone`.
Incoming importedRecord(JsonFields &fields, Kind kind, const QTimeZone &zone);

} // namespace daybook::transfer

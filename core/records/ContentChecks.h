#pragma once

#include "core/base/Result.h"
#include "core/records/Fields.h"

/// What a record's fields may hold, whoever writes them.
namespace daybook {

/// Trims tags and drops empty and repeated ones. An entry's tags are split at commas, which its table cannot hold.
QStringList cleanTags(Kind kind, const QStringList &tags);

/// Checks the given fields against the limits, and that the record has a title, a name or a text.
Result<> checkContent(Kind kind, const Content &content, Fields fields = ~Fields());

/// Whether it is clean, relative, and stays below its folder.
bool isRepositoryPath(const QString &path);

/// Checks the status and the files of an add or an edit. What comes from a later Daybook may hold other values.
Result<> checkGivenValues(Kind kind, const Content &content, Fields fields);

} // namespace daybook

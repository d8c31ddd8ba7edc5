#pragma once

#include "core/base/Json.h"
#include "core/records/Record.h"

namespace daybook {

/// An object with the patch's fields only. Times are ISO 8601 in UTC. The root as a parent is null, and so is an empty
/// text other than those of OriginalFields.
Json patchToJson(const Patch &patch);
/// Keys that are no field go to Content::unknown. A value of the wrong type is an error that names its key.
Result<Patch> patchFromJson(const Json &object);
/// The same for what the store at `path` holds. Throws StorageFailure.
Patch storedPatch(const QByteArray &json, const QString &path);

/// The record's kind, id and uid, the fields that its kind has, any others that hold something, and `always`.
Json recordToJson(const Record &record, Fields always = {});

Json membersToJson(const Members &members);
Members membersFromJson(const Json &object);

} // namespace daybook

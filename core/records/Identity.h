#pragma once

#include "core/records/Record.h"
#include "core/storage/Connection.h"

namespace daybook {

/// A uid that depends on `parts` alone, so every machine derives the same one. Start with a word for what it names.
QUuid derivedUid(const QStringList &parts);

/// An entry's uid, from its date, title, description and place among identical twins, counted from 0.
QUuid entryUid(const Content &entry, qint64 ordinal = 0);

/// Notes that an entry once read like `version`, so that it is recognised when that version comes back without a uid.
void rememberVersion(Connection &sql, RecordId entry, const Content &version);

/// The same, given that version's entryUid().
void rememberFingerprint(Connection &sql, RecordId entry, const QUuid &fingerprint);

/// The entries that read like `version` after an edit. An entry's first version is found by entryUid() instead.
QList<RecordId> entriesThatOnceRead(Connection &sql, const Content &version);

void forgetVersions(Connection &sql, RecordId entry);
bool hasEarlierVersions(Connection &sql);
/// Whether no record has this uid, and no entry ever read so that it would have got it.
bool isUnheardOf(Connection &sql, const QUuid &uid);

} // namespace daybook

#pragma once

#include "core/records/Caller.h"
#include "core/storage/Connection.h"

namespace daybook {

struct LikeEntries
{
    std::optional<Record> nearCopy; ///< It has nearly the same words.
    /// Up to three current entries of its project, written on purpose, that share its subject. The likeliest is first.
    QList<Record> sameSubject;
};

/// What a quick look finds, since every add waits for it: it asks the index about a few words, and reads a few entries.
LikeEntries findLikeEntries(Connection &sql, const Caller &caller, const Content &entry);

} // namespace daybook

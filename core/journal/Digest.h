#pragma once

#include "core/records/Store.h"

namespace daybook {

/// What a period brought in one project. Each list is oldest first, and holds no private or replaced record.
struct ProjectDigest
{
    struct Item
    {
        RecordId id = 0;
        QString text; ///< One line.
    };

    QString project;
    QList<Item> done;
    /// Entries that replace another, or whose tags or title say that they are decisions.
    QList<Item> decided;
    /// Entries and notes that were written before the period's end, however long before.
    QList<Item> open;
    qint64 commits = 0;
};

struct Digest
{
    static constexpr qint64 MostEntries = 2'000;

    QList<ProjectDigest> projects; ///< The busiest first.
    qint64 privateCount = 0;       ///< Left out, since a digest is made to be passed on.
    bool isCut = false;            ///< Only the newest MostEntries were read.

    /// With a project, only that one's.
    static Result<Digest> of(Store &store, const Caller &caller, const TimeRange &range,
                             const std::optional<QString> &project);
};

} // namespace daybook

#pragma once

#include "core/records/Record.h"

namespace daybook {

/// Records counted by kind.
struct Tally
{
    enum class Wording { Plain, New };

    qint64 entries = 0;
    qint64 memories = 0;
    qint64 notes = 0;

    void add(Kind kind);
    qint64 total() const { return entries + memories + notes; }
    /// `25 entries, 3 memories and 1 note`, or `25 new entries`, without the kinds of which there are none.
    QString text(Wording wording = Wording::Plain) const;
    bool operator==(const Tally &) const = default;
};

} // namespace daybook

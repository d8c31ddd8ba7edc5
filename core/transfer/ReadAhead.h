#pragma once

#include "core/transfer/readers/Reader.h"

namespace daybook::transfer {

/// What the thread that writes gets from the one that reads.
struct ReadAheadTarget
{
    RecordSink &sink;
    /// Runs on the reading thread, for all that needs no store. False drops the record.
    std::function<bool(Incoming &)> prepare;
    /// Runs often, also while the source is slow.
    Pause pause;
};

/// Runs a reader on a thread of its own, a bounded way ahead, and gives `target` what it finds in the same order.
/// So reading and checking cost the import no time, and a slow source keeps no other writer waiting.
Result<> readAhead(const Reader &reader, Source &source, const ReadAheadTarget &target);

} // namespace daybook::transfer

#pragma once

#include "core/base/Result.h"

namespace daybook {

/// Thrown when SQLite fails, so that no statement's failure can go unnoticed. It never leaves core: guarded() turns it
/// into a Result, and Store::read() and Store::write() do so after rolling back.
struct StorageFailure
{
    Error error;
};

/// Runs `work`, which returns a Result, and turns a StorageFailure into its error.
template <typename Work>
auto guarded(const Work &work) -> decltype(work())
{
    try {
        return work();
    } catch (const StorageFailure &failure) {
        return failure.error;
    }
}

} // namespace daybook

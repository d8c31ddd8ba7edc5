#pragma once

#include "core/base/Strings.h"

#include <tl/expected.hpp>

namespace daybook {

/// A store keeps the number of its last sync problem, so add new codes at the end.
enum class ErrorCode {
    Invalid,     ///< The input is wrong or past a limit.
    NotFound,    ///< No such record, change or file.
    Conflict,    ///< The action clashes with what is stored.
    Busy,        ///< Another writer kept the store for too long.
    Damaged,     ///< The file is corrupt, or is not what it should be.
    TooNew,      ///< The file was written by a newer Daybook.
    Unavailable, ///< The system refused: a full disk, a permission, a missing program.
    Cancelled,
};

/// An expected failure, with a sentence that a user can act on.
struct Error
{
    ErrorCode code = ErrorCode::Invalid;
    QString message;
    QString file; ///< Which database it is about, if SQLite failed or found it damaged.

    bool operator==(const Error &) const = default;
};

/// A value or an Error. Both convert to it, so a function just returns either.
template <typename T = void>
class [[nodiscard]] Result : public tl::expected<T, Error>
{
public:
    using tl::expected<T, Error>::expected;
    Result() = default;
    Result(Error error) : tl::expected<T, Error>(tl::unexpect, std::move(error)) {}
};

} // namespace daybook

/// Returns the error of a failed Result from the calling function.
#define RETURN_IF_FAILED(result)                                                                                       \
    do {                                                                                                               \
        if (const auto &checked_ = (result); !checked_)                                                                \
            return checked_.error();                                                                                   \
    } while (false)

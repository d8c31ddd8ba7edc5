#pragma once

namespace daybook {

/// What kind of news a short message brings, which decides its icon and how long it stays.
enum class MessageType {
    Info,
    Success,
    Progress, ///< Stays until it is withdrawn or replaced.
    Failure,
};

} // namespace daybook

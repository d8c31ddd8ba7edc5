#pragma once

#include "core/base/Result.h"

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace daybook {

/// One end of a local stream socket, with blocking calls. Only processes of this user ever get to the other end. On
/// Windows it is a named pipe, whose name is made of the path. A copy is the same end.
///
/// QLocalSocket would do the job, but loading Qt Network would slow every start, hooks included.
class LocalSocket
{
public:
    /// Replaces a socket that a dead process left at `path`, but nothing else, and removes its own in the end.
    static Result<LocalSocket> listen(const QString &path);
    /// Fails with ErrorCode::NotFound if nothing listens there.
    static Result<LocalSocket> connect(const QString &path);

    /// What other programs connect to, as with QLocalSocket or Node's `net`.
    static QString address(const QString &path);

    /// Waits for the next client. Gives nothing after interrupt().
    std::optional<LocalSocket> accept() const;

    /// Waits for some bytes. Empty means that the other end has finished.
    std::string read() const;
    /// Whether read() would return at once, within `timeout`.
    bool awaitInput(std::chrono::milliseconds timeout) const;
    /// Waits until all is written. False means that the other end is gone.
    bool write(std::string_view bytes) const;

    /// Tells the other end that nothing more will come, while its answers can still be read.
    void finishWriting() const;
    /// Ends the connection and wakes every thread that waits on it. Any thread may call it.
    void interrupt() const;

    /// The current folder of the process at the other end, or empty if the system does not tell.
    QString peerFolder() const;

private:
    struct End;

    explicit LocalSocket(std::shared_ptr<End> end) : m_end(std::move(end)) {}

    std::shared_ptr<End> m_end;
};

} // namespace daybook

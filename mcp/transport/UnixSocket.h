#pragma once

#include "core/base/Result.h"

#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace daybook::mcp {

/// One end of a local stream socket, with blocking calls. Only processes of this user ever get to the other end.
///
/// QLocalSocket would do the job, but loading Qt Network would slow every start of `daybook`, hooks included.
class UnixSocket
{
public:
    /// The folder for this user's sockets. It is the same for a client that was started with a bare environment.
    static QString runtimeFolder();

    /// Replaces a socket that a dead process left at `path`, but nothing else.
    static Result<UnixSocket> listen(const QString &path);
    /// Fails with ErrorCode::NotFound if nothing listens there.
    static Result<UnixSocket> connect(const QString &path);

    UnixSocket(UnixSocket &&other) noexcept : m_descriptor(std::exchange(other.m_descriptor, -1)) {}
    UnixSocket &operator=(UnixSocket &&other) noexcept;
    ~UnixSocket();

    /// Waits for the next client. Gives nothing after interrupt().
    std::optional<UnixSocket> accept() const;

    /// Waits for some bytes. Empty means that the other end has finished.
    std::string read() const;
    /// Waits until all is written. False means that the other end is gone.
    bool write(std::string_view bytes) const;

    /// Tells the other end that nothing more will come, while its answers can still be read.
    void finishWriting() const;
    /// Ends the connection and wakes every thread that waits on it. Any thread may call it.
    void interrupt() const;

    /// The current folder of the process at the other end, or empty if the system does not tell.
    QString peerFolder() const;

private:
    explicit UnixSocket(int descriptor) : m_descriptor(descriptor) {}

    int m_descriptor;
};

} // namespace daybook::mcp

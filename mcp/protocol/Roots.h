#pragma once

#include "mcp/tools/Session.h"

#include <QDeadlineTimer>

namespace daybook::mcp {

/// Asks a client which folders it has open. Some start a server in the home folder, which says nothing about the
/// project or about whether capture is off in it.
class Roots
{
public:
    static constexpr std::chrono::seconds Patience{3};

    explicit Roots(QString startFolder) : m_startFolder(std::move(startFolder)) {}

    // For the revisions with a handshake, in which a server sends requests of its own.

    /// Takes the client's capabilities.
    void greet(const Json &capabilities, Session &session);
    void noteChanged() { m_isDue = m_isWanted; }
    /// The request to send now, or null.
    Json dueRequest();
    /// Takes any response of the client's.
    void take(const Json &response, Session &session);
    /// Nothing unless an answer is still expected.
    std::optional<std::chrono::milliseconds> remainingPatience() const;

    /// For the revision without one: the result that has the client repeat its request with its roots. It is null if
    /// they are not needed or have come, in which case `session` has them.
    Json inputNeededFor(const Json &params, Session &session) const;

private:
    void moveTo(const Json &result, Session &session) const;

    QString m_startFolder;
    bool m_isWanted = false;
    bool m_isDue = false;
    QString m_askedAs;
    int m_timesAsked = 0;
    QDeadlineTimer m_patience;
};

} // namespace daybook::mcp

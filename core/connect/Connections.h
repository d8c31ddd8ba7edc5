#pragma once

#include "core/connect/Client.h"
#include "core/connect/Plan.h"

namespace daybook {

/// How a client stands with this Daybook and store.
struct ConnectionStatus
{
    enum class State {
        NotFound, ///< There is no sign of the client. It can be connected all the same.
        NotConnected,
        Connected,
        Hindered,   ///< It is set up, but its own settings keep it from using all of Daybook.
        Differs,    ///< It works, but with another program, store or version of the plugin.
        Broken,     ///< It is set up, but cannot start Daybook.
        Unreadable, ///< Its configuration cannot be parsed.
    };

    State state = State::NotFound;
    QString detail; ///< What differs or is wrong. If it is connected, what the user has yet to do in it.

    bool isSetUp() const
    {
        return state != State::NotFound && state != State::NotConnected && state != State::Unreadable;
    }
    QString text() const;
    /// The status of a client that starts `actual` when it should start `wanted`.
    static ConnectionStatus comparing(const Launch &actual, const Launch &wanted);
    static ConnectionStatus switchedOffIn(const QString &file);
};

/// Nothing here changes a file or runs a program: Plan::apply() does. A plan is empty when there is nothing to do.
namespace connections {

/// `folder` is where the client would be started, if that is known.
ConnectionStatus status(Client client, const Launch &launch, const QString &folder = {});
/// `wantsAssistant` adds or removes Claude Code's journal-assistant agent; without a value that stays as it is.
Result<Plan> planConnect(Client client, const Launch &launch, std::optional<bool> wantsAssistant = {});
Result<Plan> planDisconnect(Client client);

} // namespace connections
} // namespace daybook

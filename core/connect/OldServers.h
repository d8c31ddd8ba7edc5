#pragma once

#include "core/connect/Client.h"

namespace daybook {

/// One of the servers whose tools Daybook has under the same names, as a client is still set up to start it.
struct OldServer
{
    QString tool;    ///< `claude-journal-mcp`, `h-memory-mcp-server` or `notes-tool`.
    QString removal; ///< What the person does to remove it. Of their files it quotes only the server's name.

    QString text() const { return tool + u": "_s + removal; }
};

/// Tells them by their name and command line. It changes nothing, and passes over a file that it cannot read.
QList<OldServer> oldServersIn(Client client);

/// Why to remove them, and what to do first. It introduces their list.
QString oldServersAdvice(Client client);

} // namespace daybook

#pragma once

#include "mcp/protocol/LineReader.h"
#include "mcp/tools/Session.h"

#include <string>
#include <string_view>

namespace daybook::mcp {

/// One client's MCP server: bytes in, bytes out, for every protocol revision. It knows no transport, and is used on the
/// thread of its Store. Nothing before the first call that needs data touches the store.
class Server
{
public:
    /// `folder` is where the client was started. It decides the project, and what relative paths mean.
    Server(Store &store, const QString &folder);

    void offer(ToolSet tools) { m_session.tools = tools; }

    /// Answers one message, given without its line end. The answer is one line without its end, or empty for none.
    std::string answer(std::string_view message);
    /// The same for a line that may have been dropped for its size.
    std::string answer(const LineReader::Line &line);

    /// Empty until the client has named itself.
    const QString &clientName() const { return m_session.clientName; }

    /// Whether a backup is in order. Clients also start a server only to list its tools, and that must leave the disk
    /// alone.
    bool hasUsedStore() const;

private:
    Json answerBatch(const Json &messages);
    Json answerOne(const Json &message);
    Json answerRequest(const Json &id, const std::string &method, const Json &params);
    Json initialize(const Json &params);
    Json refusal(int code, const QString &message) const;

    Session m_session;
    std::string m_version; ///< Of the handshake, or of the last request that named one.
    bool m_hasUsedTool = false;
};

} // namespace daybook::mcp

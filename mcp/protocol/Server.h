#pragma once

#include "mcp/protocol/LineReader.h"
#include "mcp/protocol/Roots.h"
#include "mcp/protocol/Subscriptions.h"

#include <string>
#include <string_view>

namespace daybook::mcp {

/// One client's MCP server, for every protocol revision. It knows no transport, and is used on the thread of its Store.
/// Nothing before the first call that needs data touches the store.
class Server
{
public:
    /// `folder` is where the client was started. It decides the project, and what relative paths mean.
    Server(Store &store, const QString &folder);

    void offer(ToolSet tools) { m_session.tools = tools; }
    /// Takes the mark of the client's process.
    void noteStartedBy(const QString &process) { m_session.clientProcess = process; }

    // For a stream that both sides may write to at any time. Each gives the lines to send, with their ends.

    /// Takes one message, without its line end.
    std::string answer(std::string_view message);
    /// The same for a line that may have been dropped for its size.
    std::string answer(const LineReader::Line &line);
    /// How long the client may be silent before whenIdle() is to be called. Nothing means for ever.
    std::optional<std::chrono::milliseconds> patience() const;
    std::string whenIdle();
    /// Call it when the client has finished writing.
    std::string whenFinished();

    /// What a transport of single requests knows, in place of a handshake.
    struct Visitor
    {
        QString name;
        std::string version;
        QString project;
    };
    /// For such a transport. The reply is null if there is none.
    Json answer(const Visitor &visitor, const Json &message);
    /// The change notices that are due.
    std::vector<Json> notices()
    {
        return m_subscriptions.isEmpty() ? std::vector<Json>() : m_subscriptions.look(m_session);
    }

    /// Empty until the client has named itself.
    const QString &clientName() const { return m_session.clientName; }

    /// Whether a backup is in order. Clients also start a server only to list its tools, and that must leave the disk
    /// alone.
    bool hasUsedStore() const;

private:
    Json answerWhole(const Json &json);
    Json answerOne(const Json &message);
    void takeNotification(const std::string &method, const Json &params);
    Json answerRequest(const Json &id, const std::string &method, const Json &params);
    Result<Json> resultOf(const std::string &method, const Json &params, bool isStateless);
    Json initialize(const Json &params);
    Json refusal(int code, const QString &message) const;
    std::string answerHeld();
    bool isOnStream() const { return !m_session.namedProject; }

    Session m_session;
    Roots m_roots;
    Subscriptions m_subscriptions;
    std::vector<Json> m_held; ///< Requests that wait for the client's roots.
    QDeadlineTimer m_nextLook;
    QString m_greetedAs;   ///< The client's name in the handshake.
    std::string m_version; ///< Of the handshake, or of the last request that named one.
    bool m_hasUsedTool = false;
};

} // namespace daybook::mcp

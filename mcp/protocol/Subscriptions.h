#pragma once

#include "core/platform/FileSystem.h"
#include "mcp/tools/Session.h"

namespace daybook::mcp {

/// The resources that one client watches. A notice goes out only when what the client would read has changed, so a
/// change to a private record makes none.
class Subscriptions
{
public:
    static constexpr qsizetype MostResources = 100;
    static constexpr std::chrono::milliseconds Interval{250};

    bool isEmpty() const { return m_watches.isEmpty(); }

    /// Takes `subscriptions/listen`, and gives its acknowledgement. Daybook's lists never change, so it agrees only to
    /// resources.
    Json listen(const Session &session, const Json &id, const Json &params);
    /// `stream` is the id of that request, or null for `resources/subscribe`.
    Result<> add(const Session &session, const Json &stream, const QString &uri);
    /// Without a URI, all of the stream's.
    void remove(const Json &stream, const std::optional<QString> &uri = {});

    /// The notifications for what has changed since the last look.
    std::vector<Json> look(const Session &session);

private:
    struct Watch
    {
        Json stream;
        QString uri;
        std::optional<size_t> content;
    };

    QList<Watch> m_watches;
    std::tuple<files::Identity, ChangeId, QString> m_seen; ///< The store, and the client's folder.
};

} // namespace daybook::mcp

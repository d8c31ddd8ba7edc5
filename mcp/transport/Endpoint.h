#pragma once

#include "core/backup/DailyBackup.h"
#include "core/platform/FileLock.h"
#include "core/platform/LocalSocket.h"

#include <QObject>

#include <list>
#include <mutex>
#include <thread>

namespace daybook::mcp {

struct ConnectedClient
{
    QString name; ///< As the client names itself, or empty. Actor::displayName() makes it fit to show.
    QString folder;
};

/// Serves MCP on a local socket, to this user only. Each client has a thread and a Store of its own, so one that stalls
/// or waits for a lock holds up nobody else, and none needs an event loop.
class Endpoint : public QObject
{
    Q_OBJECT

public:
    static constexpr qsizetype MostClients = 64;

    /// Where a store is served unless another path is asked for.
    static QString defaultPath(const QString &storePath);

    Endpoint(StoreOptions options, const Clock &clock);
    /// Disconnects every client, after any request that is under way.
    ~Endpoint() override;

    /// Starts serving, at `path` or else the default one. Fails if something else serves there. Call it once.
    Result<> listen(const QString &path = {});
    /// Empty unless it is listening.
    const QString &path() const { return m_path; }

    /// In the order in which they came. Any thread may call it.
    QList<ConnectedClient> clients() const;

signals:
    /// A client came, named itself or left. It is emitted on other threads, so connect with a context object.
    void clientsChanged();

private:
    struct Link
    {
        LocalSocket socket;
        ConnectedClient client;
        bool hasEnded = false;
        std::jthread thread;
    };

    void acceptClients();
    bool hasRoom();
    void serve(Link &link);
    void describe(Link &link, const QString &name, const QString &folder);

    StoreOptions m_options;
    const Clock &m_clock;
    QString m_path;
    std::optional<FileLock> m_lock;
    std::optional<LocalSocket> m_listener;
    std::jthread m_acceptor;

    mutable std::mutex m_mutex; ///< Guards what follows.
    DailyBackup m_backup;
    std::list<Link> m_links;
};

} // namespace daybook::mcp

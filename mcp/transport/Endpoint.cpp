#include "mcp/transport/Endpoint.h"

#include "core/platform/Paths.h"
#include "core/wiring/WiredStore.h"
#include "mcp/protocol/JsonRpc.h"
#include "mcp/protocol/Server.h"
#include "mcp/transport/Relay.h"
#include "mcp/transport/Stream.h"

#include <QFileInfo>

namespace daybook::mcp {

QString Endpoint::defaultPath(const QString &storePath)
{
    return paths::runtimeFolder() + u'/' + paths::storeKey(storePath) + u".mcp"_s;
}

Endpoint::Endpoint(StoreOptions options, const Clock &clock)
    : m_options(std::move(options)), m_clock(clock), m_backup(m_options, clock, allListeners)
{
}

Endpoint::~Endpoint()
{
    if (!m_listener)
        return;
    m_listener->interrupt();
    m_acceptor.join();
    m_listener.reset(); // Before the lock goes, or it might be the next server's socket that is removed.
    for (const Link &link : m_links)
        link.socket.interrupt();
    for (Link &link : m_links)
        link.thread.join();
}

Result<> Endpoint::listen(const QString &path)
{
    Q_ASSERT(!m_listener);
    const QString chosen = path.isEmpty() ? defaultPath(m_options.path) : paths::expand(path);
    if (const QString folder = QFileInfo(chosen).path(); !QFileInfo::exists(folder))
        RETURN_IF_FAILED(paths::makePrivateFolder(folder));

    // Without it, two servers that start together could each take the other's socket for a stale one.
    auto lock = FileLock::acquire(chosen + u".lock"_s, 0ms);
    if (!lock && lock.error().code == ErrorCode::Busy)
        return Error{ErrorCode::Conflict, tr("Daybook is already serving on %1.").arg(chosen)};
    RETURN_IF_FAILED(lock);
    auto listener = LocalSocket::listen(chosen);
    RETURN_IF_FAILED(listener);

    m_path = chosen;
    m_lock = std::move(*lock);
    m_listener = std::move(*listener);
    m_acceptor = std::jthread([this] { acceptClients(); });
    return {};
}

QList<ConnectedClient> Endpoint::clients() const
{
    const std::scoped_lock guard(m_mutex);
    QList<ConnectedClient> connected;
    for (const Link &link : m_links) {
        if (!link.hasEnded)
            connected.append(link.client);
    }
    return connected;
}

void Endpoint::acceptClients()
{
    while (auto socket = m_listener->accept()) {
        if (!hasRoom()) {
            const QString cause = tr("Daybook serves at most %1 clients on one socket. Close one, or use "
                                     "`daybook mcp` without --socket.")
                                      .arg(MostClients);
            socket->write(dumpJson(rpc::failure(nullptr, rpc::ServerFull, cause)) + '\n');
            continue;
        }
        const std::scoped_lock guard(m_mutex);
        Link &link = m_links.emplace_back(Link{.socket = std::move(*socket)});
        link.thread = std::jthread([this, &link] {
            serve(link);
            {
                const std::scoped_lock ending(m_mutex);
                link.hasEnded = true;
            }
            link.socket.interrupt();
            emit clientsChanged();
        });
    }
}

bool Endpoint::hasRoom()
{
    std::list<Link> ended; // Destroying them joins their threads, which must happen outside the mutex.
    const std::scoped_lock guard(m_mutex);
    for (auto link = m_links.begin(); link != m_links.end();) {
        const auto current = link++;
        if (current->hasEnded)
            ended.splice(ended.end(), m_links, current);
    }
    return std::ssize(m_links) < MostClients;
}

void Endpoint::serve(Link &link)
{
    QString folder = link.socket.peerFolder();
    if (folder.isEmpty())
        folder = paths::home();
    describe(link, {}, folder);

    WiredStore store(m_options, m_clock);
    std::optional<Server> server;
    bool isOpen = true;
    const auto answer = [&](const LineReader::Line &line) {
        if (!server) {
            const auto announced = announcedFolder(line.text);
            folder = announced.value_or(folder);
            server.emplace(store, folder);
            if (announced)
                return describe(link, {}, folder);
        }
        if (!isOpen)
            return;
        const QString name = server->clientName();
        const std::string reply = server->answer(line);
        if (server->clientName() != name)
            describe(link, server->clientName(), folder);
        // Nothing more is read until the client has taken this, which is what bounds the buffers.
        isOpen = link.socket.write(reply);
    };
    const Stream stream{std::bind_front(&LocalSocket::read, link.socket),
                        std::bind_front(&LocalSocket::awaitInput, link.socket),
                        std::bind_front(&LocalSocket::write, link.socket)};

    LineReader reader;
    for (std::string bytes; isOpen && !(bytes = server ? stream.readFor(*server) : stream.read()).empty();) {
        reader.feed(bytes, answer);
        if (server && server->hasUsedStore()) {
            const std::scoped_lock guard(m_mutex);
            m_backup.poke();
        }
    }
    // A last message may lack its line end.
    reader.feed("\n", answer);
    if (isOpen && server)
        link.socket.write(server->whenFinished());
}

void Endpoint::describe(Link &link, const QString &name, const QString &folder)
{
    {
        const std::scoped_lock guard(m_mutex);
        link.client.name = name;
        link.client.folder = folder;
    }
    emit clientsChanged();
}

} // namespace daybook::mcp

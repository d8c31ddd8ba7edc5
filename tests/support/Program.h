#pragma once

#include "core/base/Json.h"
#include "tests/support/TempStore.h"

#include <QProcess>

namespace daybook::test {

struct Finished
{
    int exitCode = -1;
    QString out;
    QString err;
};

/// A scratch home folder, and the real `daybook` program run in it.
struct Home
{
    Home();

    QTemporaryDir folder;
    QProcessEnvironment environment; ///< Holds nothing of the real user's, and no display.
    QString workingFolder;

    QString path(const QString &relative) const { return folder.filePath(relative); }
    QString storePath() const { return path(u".claude/journal.db"_s); }

    /// The path of `daybook` or `daybook-gui`.
    static QString program(const QString &name = u"daybook"_s);
    void start(QProcess &process, const QStringList &arguments, const QString &executable = program()) const;
    Finished run(const QStringList &arguments, const QByteArray &input = {},
                 const QString &executable = program()) const;
    /// Runs git in `repository`, with a made-up identity, and throws if it fails.
    QString git(const QString &repository, const QStringList &arguments) const;
    /// Makes a repository with one commit that no other has, and returns its path.
    QString makeRepository(const QString &relative) const;
};

/// Where in a Home desktop programs keep their settings, as `.config` on Linux.
QString desktopSettings();

/// Writes a program of that path, without an ending, that does nothing but succeed.
void writeIdleProgram(const QString &path);

/// Asks a program to end. On Windows there is no asking one that has no window or console.
void stop(QProcess &process);

struct ToolReply
{
    QString text;
    bool isError = false;
    Json structured;
};

/// Talks to a real `daybook mcp` over pipes. A server that does not answer throws.
class McpClient
{
public:
    explicit McpClient(const Home &home, const QStringList &arguments = {u"mcp"_s});
    ~McpClient();
    Q_DISABLE_COPY_MOVE(McpClient)

    QProcess &process() { return m_process; }

    void send(const QByteArray &bytes);
    Json receive();
    /// One request as a line, with the next id.
    QByteArray requestLine(const std::string &method, const Json &params = Json::object());
    /// Returns the whole response.
    Json request(const std::string &method, const Json &params = Json::object());
    Json initialize(const std::string &version = "2025-06-18");
    ToolReply call(const std::string &tool, const Json &arguments = Json::object());

private:
    QProcess m_process;
    int m_lastId = 0;
};

/// The ids of the entries in a reply, in order.
QList<qint64> entryIds(const QString &reply);

} // namespace daybook::test

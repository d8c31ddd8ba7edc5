#include "tests/support/Program.h"

#include "core/platform/Paths.h"

#include <QDir>
#include <QRegularExpression>

namespace daybook::test {
namespace {

constexpr int TimeoutMs = 60'000;

} // namespace

Home::Home() : workingFolder(folder.path())
{
    environment.insert(u"HOME"_s, folder.path());
    environment.insert(u"XDG_RUNTIME_DIR"_s, folder.path());
    if (ThisSystem == System::Windows) {
        environment.insert(u"USERPROFILE"_s, QDir::toNativeSeparators(folder.path()));
        environment.insert(u"ProgramFiles"_s, path(u"Program Files"_s));
        for (const char *name : {"PATH", "PATHEXT", "SystemRoot", "TMP"})
            environment.insert(QLatin1StringView(name), qEnvironmentVariable(name));
    } else {
        environment.insert(u"PATH"_s, u"/usr/bin:/bin"_s);
    }
    environment.insert(u"LANG"_s, u"C.UTF-8"_s);
    environment.insert(u"TZ"_s, u"UTC"_s);
}

QString Home::program(const QString &name)
{
    return paths::ownProgram(name);
}

void Home::start(QProcess &process, const QStringList &arguments, const QString &executable) const
{
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(workingFolder);
    process.start(executable, arguments);
    if (!process.waitForStarted(TimeoutMs))
        throw std::runtime_error("Cannot start " + executable.toStdString());
}

Finished Home::run(const QStringList &arguments, const QByteArray &input, const QString &executable) const
{
    QProcess process;
    start(process, arguments, executable);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(TimeoutMs) || process.exitStatus() != QProcess::NormalExit)
        throw std::runtime_error("It hung or crashed: " + arguments.join(u' ').left(200).toStdString());
    return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

QString Home::git(const QString &repository, const QStringList &arguments) const
{
    const QStringList common{
        u"-C"_s, repository, u"-c"_s, u"user.name=Test"_s, u"-c"_s, u"user.email=t@test.invalid"_s};
    const Finished finished = run(common + arguments, {}, u"git"_s);
    if (finished.exitCode != 0)
        throw std::runtime_error(finished.err.toStdString());
    return finished.out;
}

QString Home::makeRepository(const QString &relative) const
{
    const QString repository = path(relative);
    QDir().mkpath(repository);
    git(repository, {u"init"_s, u"--initial-branch=main"_s});
    git(repository, {u"commit"_s, u"--allow-empty"_s, u"-m"_s, repository});
    return repository;
}

QString desktopSettings()
{
    return ThisSystem == System::Windows ? u"AppData/Roaming"_s
           : ThisSystem == System::Mac   ? u"Library/Application Support"_s
                                         : u".config"_s;
}

void writeIdleProgram(const QString &path)
{
    if (ThisSystem == System::Windows)
        return writeFile(path + u".cmd"_s, "@exit /b 0\r\n");
    writeFile(path, "#!/bin/sh\n");
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

void stop(QProcess &process)
{
    ThisSystem == System::Windows ? process.kill() : process.terminate();
}

McpClient::McpClient(const Home &home, const QStringList &arguments)
{
    home.start(m_process, arguments);
}

McpClient::~McpClient()
{
    m_process.closeWriteChannel();
    if (m_process.state() != QProcess::NotRunning && !m_process.waitForFinished(TimeoutMs))
        m_process.kill();
}

void McpClient::send(const QByteArray &bytes)
{
    m_process.write(bytes);
    while (m_process.bytesToWrite() > 0 && m_process.waitForBytesWritten(TimeoutMs)) {
    }
}

Json McpClient::receive()
{
    while (!m_process.canReadLine()) {
        if (!m_process.waitForReadyRead(TimeoutMs))
            throw std::runtime_error("No answer: " + m_process.readAllStandardError().toStdString());
    }
    return Json::parse(m_process.readLine().toStdString());
}

QByteArray McpClient::requestLine(const std::string &method, const Json &params)
{
    const Json message{{"jsonrpc", "2.0"}, {"id", ++m_lastId}, {"method", method}, {"params", params}};
    return QByteArray::fromStdString(message.dump()) + '\n';
}

Json McpClient::request(const std::string &method, const Json &params)
{
    send(requestLine(method, params));
    return receive();
}

Json McpClient::initialize(const std::string &version)
{
    const Json client{{"name", "test-client"}, {"version", "1"}};
    return request("initialize",
                   {{"protocolVersion", version}, {"capabilities", Json::object()}, {"clientInfo", client}});
}

ToolReply McpClient::call(const std::string &tool, const Json &arguments)
{
    const Json response = request("tools/call", {{"name", tool}, {"arguments", arguments}});
    if (!response.contains("result"))
        throw std::runtime_error(response.dump());
    const Json &result = response["result"];
    ToolReply reply{.isError = result.value("isError", false), .structured = member(result, "structuredContent")};
    for (const Json &part : result["content"])
        reply.text += textMember(part, "text");
    return reply;
}

QList<qint64> entryIds(const QString &reply)
{
    static const QRegularExpression heading(uR"(^\*\*\[(\d+)\]\*\*)"_s, QRegularExpression::MultilineOption);
    QList<qint64> ids;
    for (const QRegularExpressionMatch &match : heading.globalMatch(reply))
        ids.append(match.captured(1).toLongLong());
    return ids;
}

} // namespace daybook::test

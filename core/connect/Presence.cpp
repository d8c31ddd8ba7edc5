#include "core/connect/Presence.h"

#include "core/base/Json.h"
#include "core/platform/Paths.h"
#include "core/platform/Processes.h"
#include "core/platform/StateFile.h"

#include <QDir>

namespace daybook {
namespace {

QString presenceFolder(const QString &storePath)
{
    return paths::runtimeFolder() + u'/' + paths::storeKey(storePath) + u".clients"_s;
}

} // namespace

Presence::Presence(const QString &storePath, const Client &client)
    : m_path(u"%1/%2.json"_s.arg(presenceFolder(storePath), QString::number(QCoreApplication::applicationPid())))
{
    const Json json{{"process", processes::markOf(QCoreApplication::applicationPid())},
                    {"name", client.name},
                    {"folder", client.folder}};
    std::ignore = writeStateFile(m_path, QByteArray::fromStdString(dumpJson(json))); // Serving matters more.
}

Presence::~Presence()
{
    QFile::remove(m_path);
    QDir().rmdir(QFileInfo(m_path).path());
}

QList<Presence::Client> Presence::clientsOf(const QString &storePath)
{
    QList<Client> clients;
    for (const QFileInfo &file : QDir(presenceFolder(storePath)).entryInfoList({u"*.json"_s}, QDir::Files)) {
        const Json json = parseJson(readStateFile(file.filePath()).toStdString()).value_or(Json());
        if (processes::isRunning(textMember(json, "process")))
            clients.append({textMember(json, "name"), textMember(json, "folder")});
        else
            QFile::remove(file.filePath());
    }
    return clients;
}

} // namespace daybook

#include "core/settings/StoreFolders.h"

#include "core/base/Json.h"
#include "core/platform/Paths.h"
#include "core/platform/StateFile.h"
#include "core/settings/StorePath.h"

#include <QFileInfo>

namespace daybook::settings {
namespace {

QString folderNoteOf(const QString &storePath)
{
    return storePath + u".folders"_s;
}

/// A note that came along from another machine, or is another user's, names nothing.
paths::Folders notedFolders(const QString &storePath)
{
    const QFileInfo file(folderNoteOf(storePath));
    if (!file.exists() || file.ownerId() != QFileInfo(paths::home()).ownerId())
        return {};
    const Json note = parseJson(readStateFile(file.filePath()).toStdString()).value_or(Json());
    if (textMember(note, "home") != paths::home())
        return {};
    return {textMember(note, "config"), textMember(note, "state")};
}

} // namespace

QString enterStore(const QString &requested)
{
    // The settings that the usual store's note leads to may name another store.
    paths::follow([first = storePath(requested)] { return notedFolders(first); });
    QString path = storePath(requested);
    offerFoldersFor(path);
    return path;
}

void offerFoldersFor(const QString &storePath)
{
    if (paths::foldersOfEnvironment() != paths::Folders() && QFileInfo::exists(storePath)
        && !QFileInfo::exists(folderNoteOf(storePath)) && !QFileInfo::exists(paths::usualConfigFile()))
        noteFoldersFor(storePath);
}

void noteFoldersFor(const QString &storePath)
{
    const paths::Folders named = paths::foldersOfEnvironment();
    if (named == paths::Folders())
        return;
    const paths::Folders noted = notedFolders(storePath);
    const paths::Folders folders{named.config.isEmpty() ? noted.config : named.config,
                                 named.state.isEmpty() ? noted.state : named.state};
    if (folders == noted)
        return;
    const Json note{{"home", paths::home()}, {"config", folders.config}, {"state", folders.state}};
    // A store in a read-only folder is still read.
    std::ignore = writeStateFile(folderNoteOf(storePath), QByteArray::fromStdString(dumpJson(note, 2)));
}

} // namespace daybook::settings

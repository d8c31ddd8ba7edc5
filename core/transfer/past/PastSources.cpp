#include "core/transfer/past/PastSources.h"

#include "core/platform/Paths.h"
#include "core/projects/Repository.h"
#include "core/transfer/past/TranscriptFile.h"
#include "core/transfer/past/TranscriptFolder.h"

#include <QSet>

namespace daybook::past {
namespace {

/// Where the latest conversations were held.
QStringList workingFoldersOf(QFileInfoList transcripts)
{
    constexpr qsizetype MostOpened = 60;
    std::ranges::sort(transcripts, std::greater(),
                      [](const QFileInfo &file) { return file.lastModified().toMSecsSinceEpoch(); });
    QSet<QString> opened;
    QStringList folders;
    for (const QFileInfo &file : std::as_const(transcripts)) {
        // Codex has a folder for each day, and the others one for each working folder.
        const QString group = file.fileName().startsWith(u"rollout-") ? file.filePath() : file.path();
        if (opened.size() < MostOpened && !opened.contains(group)) {
            opened << group;
            folders << workingFolderOf(file.filePath());
        }
    }
    return folders;
}

QList<PastSource> repositoriesAround(const QStringList &folders)
{
    constexpr qsizetype MostOffered = 10;
    QSet<QString> homes{paths::canonical(u"~"_s)};
    QList<PastSource> found;
    for (const QString &folder : folders) {
        const auto repository = folder.isEmpty() ? std::nullopt : Repository::containing(folder);
        if (!repository || homes.contains(repository->home()) || found.size() == MostOffered)
            continue;
        homes << repository->home();
        found.append({u"git history"_s, repository->workTree + u"/.git"_s,
                      QFileInfo(repository->gitFolder + u"/logs/HEAD"_s).lastModified()});
    }
    return found;
}

} // namespace

QList<PastSource> findPastSources(const QString &currentFolder)
{
    QList<PastSource> found;
    QFileInfoList transcripts;
    for (const TranscriptFormat *format : transcriptFormats()) {
        for (const QString &path : usualFolders(*format)) {
            const TranscriptFolder folder = TranscriptFolder::at(path);
            if (!folder.format())
                continue;
            const auto isOwn = [](const QFileInfo &file) { return !file.path().endsWith(u"/subagents"); };
            found.append({u"%1 conversations"_s.arg(format->client), path, folder.files.last().lastModified(),
                          std::ranges::count_if(folder.files, isOwn)});
            transcripts += folder.files;
        }
    }
    return found + repositoriesAround(QStringList{currentFolder} + workingFoldersOf(transcripts));
}

} // namespace daybook::past

#include "core/transfer/past/TranscriptFolder.h"

#include "core/platform/Paths.h"
#include "core/transfer/past/TranscriptFile.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace daybook::past {
namespace {

QStringList conversationFoldersIn(const QString &path)
{
    const QFileInfo given(path);
    for (const TranscriptFormat *format : transcriptFormats()) {
        QStringList inside;
        const bool isNamedSo = QFileInfo(format->folders({}).first()).dir().dirName() == given.fileName();
        for (const QString &folder : usualFolders(*format)) {
            if (const QFileInfo usual(folder); isNamedSo || usual.path() == path)
                inside << path + u'/' + usual.fileName();
        }
        if (!inside.isEmpty())
            return inside;
    }
    return {path};
}

} // namespace

TranscriptFolder TranscriptFolder::at(const QString &path)
{
    static const QRegularExpression transcript(uR"(\.jsonl(\.zst)?$|/session-[^/]*\.json$)"_s);
    static const QRegularExpression clientsOwn(uR"(/(memory|plans|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})/)"_s);
    TranscriptFolder found;
    QList<std::tuple<qint64, QString, QFileInfo>> dated;
    for (const QString &folder : conversationFoldersIn(path)) {
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString below = files.next().mid(folder.size());
            if (below.endsWith(u".md", Qt::CaseInsensitive)) {
                found.markdownFiles += below.contains(clientsOwn) ? 0 : 1;
                found.hasMemories |= below.contains(u"/memory/");
            } else if (below.contains(transcript) && !below.contains(u"/subagents/")) {
                if (const QFileInfo file = files.fileInfo(); file.size() > 0)
                    dated.append({file.fileTime(QFile::FileModificationTime).toMSecsSinceEpoch(), below, file});
            }
        }
    }
    std::ranges::sort(dated, {}, [](const auto &each) { return std::tie(std::get<0>(each), std::get<1>(each)); });
    for (const auto &each : std::as_const(dated))
        found.files << std::get<QFileInfo>(each);
    return found;
}

const TranscriptFormat *TranscriptFolder::format() const
{
    constexpr qsizetype MostTried = 100;
    for (qsizetype age = 0; files.size() >= markdownFiles && age < std::min(files.size(), MostTried); ++age) {
        if (const TranscriptFormat *found = formatOfFile(files[files.size() - 1 - age].filePath()))
            return found;
    }
    return nullptr;
}

QStringList usualFolders(const TranscriptFormat &format)
{
    QStringList folders = format.folders(qEnvironmentVariable(format.homeVariable));
    for (QString &folder : folders)
        folder = paths::expand(folder);
    return folders;
}

} // namespace daybook::past

#include "core/transfer/readers/NoteFolder.h"

#include "core/base/Limits.h"
#include "core/platform/FileSystem.h"
#include "core/projects/Repository.h"
#include "core/sync/Git.h"
#include "core/transfer/readers/ClaudeCodeFolder.h"
#include "core/transfer/readers/MarkdownNote.h"

#include <QCryptographicHash>
#include <QDir>

namespace daybook::transfer {
namespace {

QString lastingIdentity(const QFileInfo &info)
{
    // An inode alone is given out again as soon as its file is deleted.
    const QDateTime birth = info.birthTime();
    if (!birth.isValid())
        return {};
    return QString::number(files::identity(info.filePath()).inode) + u'@' + QString::number(birth.toMSecsSinceEpoch());
}

bool isLogseqGraph(const QString &folder)
{
    return QFileInfo::exists(folder + u"/logseq/config.edn"_s);
}

/// Absolute paths. None without git, and none in a folder that is ignored itself, since that was asked for by name.
QSet<QString> ignoredByGit(const QString &folder, const Task &task)
{
    const Result<QByteArray> output =
        sync::Git({}, task.stop, 60s)
            .runOutside({u"-c"_s, u"core.fsmonitor=false"_s, u"-C"_s, folder, u"ls-files"_s, u"-z"_s, u"--others"_s,
                         u"--ignored"_s, u"--exclude-standard"_s, u"--directory"_s});
    QSet<QString> paths;
    for (const QString &path : QString::fromUtf8(output.value_or(QByteArray())).split(u'\0', Qt::SkipEmptyParts))
        paths.insert(QDir::cleanPath(folder + u'/' + path));
    return paths.contains(folder) ? QSet<QString>() : paths;
}

class FolderSurvey
{
public:
    FolderSurvey(NoteFolder &folder, const Task &task) : m_folder(folder), m_root(folder.root), m_task(task) {}

    void addFile(const QFileInfo &info)
    {
        m_task.checkStop();
        ++m_folder.fileCount;
        QFile file(info.filePath());
        const bool isOpen = info.isFile() && info.size() <= LargestMarkdownFile && file.open(QIODevice::ReadOnly);
        if (isOpen && file.peek(12) == "---\ndaybook:")
            return;
        const QByteArray bytes = isOpen ? file.readAll().trimmed() : QByteArray();
        m_folder.notes.append({m_root.relativeFilePath(info.filePath()),
                               bytes.isEmpty() ? QString() : shortDigest(bytes), lastingIdentity(info)});
    }

    void addFolder(const QString &path, int depth)
    {
        m_task.checkStop();
        if (depth == 0 ? Repository::containing(path).has_value() : QFileInfo::exists(path + u"/.git"_s))
            m_ignored += ignoredByGit(path, m_task);
        if (isLogseqGraph(path)) // It holds older copies of the pages.
            m_folder.leftOut.insert(path + u"/logseq"_s);
        for (const QFileInfo &info : m_folder.listed(path)) {
            const bool isNote = isMarkdownName(info.fileName());
            if (m_ignored.contains(info.filePath())) {
                m_folder.leftOut.insert(info.filePath());
                if (isNote || info.isDir())
                    m_folder.ignored << m_root.relativeFilePath(info.filePath());
            } else if (NoteFolder::isWalked(info, depth)) {
                addFolder(info.filePath(), depth + 1);
            } else if (isNote) {
                addFile(info);
            }
        }
    }

private:
    NoteFolder &m_folder;
    QDir m_root;
    const Task &m_task;
    QSet<QString> m_ignored;
};

} // namespace

NoteFolder NoteFolder::at(const QString &path, const Task &task)
{
    const QFileInfo info(path);
    NoteFolder folder{.root = info.isDir() ? path : info.dir().path(), .isWhole = info.isDir()};
    const QFileInfo root(folder.root);
    folder.identity = lastingIdentity(root);
    folder.project = folder.isWhole ? claudeCodeProject(path) : QString();
    folder.name = folder.project.isEmpty() ? root.fileName() : root.dir().dirName();
    folder.isLogseq = isLogseqGraph(folder.root) || isLogseqGraph(root.path());
    FolderSurvey survey(folder, task);
    if (folder.isWhole)
        survey.addFolder(path, 0);
    else if (info.exists())
        survey.addFile(info);
    return folder;
}

QFileInfoList NoteFolder::listed(const QString &folder) const
{
    QFileInfoList all = QDir(folder).entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot, QDir::Name);
    // On Windows a leading dot does not hide.
    all.removeIf([this](const QFileInfo &info) {
        return info.fileName().startsWith(u'.') || leftOut.contains(info.filePath());
    });
    return all;
}

bool NoteFolder::isWalked(const QFileInfo &info, int depth)
{
    return info.isDir() && !info.isSymLink() && !info.isJunction() && info.fileName() != u"node_modules"
           && depth <= limits::TreeDepth;
}

QString withoutMarkdownSuffix(const QString &path)
{
    const qsizetype dot = path.lastIndexOf(u'.');
    return dot > path.lastIndexOf(u'/') ? path.left(dot) : path;
}

QString shortDigest(const QByteArray &bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(9).toBase64());
}

} // namespace daybook::transfer

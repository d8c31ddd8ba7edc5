#include "core/standing/FileStates.h"

#include "core/base/Names.h"
#include "core/base/Text.h"
#include "core/projects/Renames.h"
#include "core/records/ContentChecks.h"
#include "core/standing/OldFiles.h"

#include <QCache>
#include <QDateTime>
#include <QFileInfo>
#include <QThreadStorage>

#include <map>

namespace daybook {
namespace {

constexpr qsizetype ShownPathLength = 300;
constexpr qsizetype VerdictsKept = 10'000;

bool differMuch(const LineHashes &old, const LineHashes &now)
{
    LineHashes common;
    std::ranges::set_intersection(old, now, std::back_inserter(common));
    return old != now && 2 * common.size() <= std::max(old.size(), now.size());
}

/// Judges files against one checkout.
class FileJudge
{
public:
    FileJudge(const Workplace &place, QString stateFolder)
        : m_repository(*place.repository),
          m_project(place.project),
          m_stateFolder(std::move(stateFolder)),
          m_head(m_repository.commit())
    {
    }

    /// Asks git, all at once, about those that are missing or were saved after their record was written.
    void lookUp(const QList<Record> &records, qsizetype most)
    {
        QStringList names;
        for (const Record &record : records) {
            for (const QString &path : mayBeHere(record) ? record.files.mid(0, most) : QStringList()) {
                if (isRepositoryPath(path) && (!isThere(fileAt(path)) || mayHaveChanged(record, fileAt(path))))
                    names << nameIn(record, {}) << nameIn(record, path);
            }
        }
        m_old = oldFiles(m_repository, m_head, names);
    }

    FileState judge(const Record &record, const QString &path)
    {
        FileState state{path};
        if (!mayBeHere(record) || !isRepositoryPath(path) || !m_old.value(nameIn(record, {})).exists)
            return state;
        QFileInfo file = fileAt(path);
        if (!isThere(file)) {
            state.renamedTo = presentNameOf(path);
            // A memory of no project may be about any repository. This one must at least have had the file.
            const bool isOurs =
                !record.project.isEmpty() || !record.commit.isEmpty() || m_old.value(nameIn(record, path)).exists;
            state.isGone = state.renamedTo.isEmpty() && isOurs && !isLeftOutOfCheckout(path);
            file = state.renamedTo.isEmpty() ? file : fileAt(state.renamedTo);
        }
        state.hasChangedMuch = mayHaveChanged(record, file) && hasChangedMuch(record, path, file);
        return state;
    }

private:
    /// With a commit, git decides whether the record is of this repository.
    bool mayBeHere(const Record &record) const
    {
        if (!record.commit.isEmpty())
            return isCommitHash(record.commit);
        return !m_head.isEmpty()
               && (isSameProject(record.project, m_project)
                   || (record.kind == Kind::Memory && record.project.isEmpty()));
    }

    QString nameIn(const Record &record, const QString &path) const
    {
        return (record.commit.isEmpty() ? m_head : record.commit) + u':' + path;
    }

    const QFileInfo &fileAt(const QString &path)
    {
        const auto [place, isNew] = m_files.try_emplace(path, m_repository.workTree + u'/' + path);
        if (isNew)
            place->second.stat();
        return place->second;
    }

    /// Work is often written up before it is committed. A file that is older than the entry is as it describes it.
    static bool mayHaveChanged(const Record &record, const QFileInfo &file)
    {
        return !record.commit.isEmpty() && file.isFile() && !file.isSymLink() && file.size() <= OldFile::MostBytes
               && toInstant(file.fileTime(QFile::FileModificationTime)) >= record.createdAt;
    }

    static bool isThere(const QFileInfo &file)
    {
        return file.exists() || file.isSymLink()
               || QFileInfo::exists(file.filePath().normalized(QString::NormalizationForm_D));
    }

    QString presentNameOf(const QString &path)
    {
        if (!m_renames)
            m_renames = Renames::current(m_repository, m_stateFolder);
        for (const QString &name : m_renames->laterNames(path)) {
            if (!isRepositoryPath(name) || !isThere(fileAt(name)))
                continue;
            // Of a folder, the names are those of its files.
            return m_renames->earlierNames(name).contains(path) ? name : QFileInfo(name).path();
        }
        return {};
    }

    bool isLeftOutOfCheckout(const QString &path) const
    {
        const QString name = m_head + u':' + path;
        return QFileInfo::exists(m_repository.gitFolder + u"/info/sparse-checkout"_s)
               && oldFiles(m_repository, m_head, {name}).value(name).exists;
    }

    bool hasChangedMuch(const Record &entry, const QString &path, const QFileInfo &file) const
    {
        const QString name = nameIn(entry, path);
        const std::optional<LineHashes> old = m_old.value(name).lines;
        if (!old)
            return false;

        static QThreadStorage<QCache<QString, bool>> caches;
        auto &verdicts = caches.localData();
        verdicts.setMaxCost(VerdictsKept);
        const QString key = u"%1\n%2\n%3\n%4"_s.arg(name, file.filePath(), QString::number(file.size()),
                                                    QString::number(file.lastModified().toMSecsSinceEpoch()));
        if (const bool *verdict = verdicts.object(key))
            return *verdict;
        QFile content(file.filePath());
        const bool verdict = content.open(QIODevice::ReadOnly) && differMuch(*old, lineHashesOf(content.readAll()));
        verdicts.insert(key, new bool(verdict));
        return verdict;
    }

    Repository m_repository;
    QString m_project;
    QString m_stateFolder;
    QString m_head;
    std::map<QString, QFileInfo> m_files;
    QHash<QString, OldFile> m_old;
    std::optional<Renames> m_renames;
};

} // namespace

QString FileState::text() const
{
    QStringList facts;
    if (isGone)
        facts << tr("gone");
    if (!renamedTo.isEmpty())
        facts << tr("now %1").arg(oneLine(renamedTo, ShownPathLength));
    if (hasChangedMuch)
        facts << tr("changed much");
    return oneLine(path, ShownPathLength) + (facts.isEmpty() ? QString() : u" (%1)"_s.arg(facts.join(u", ")));
}

QList<QList<FileState>> fileStates(const Workplace &place, const QString &stateFolder, const QList<Record> &records,
                                   qsizetype most)
{
    std::optional<FileJudge> judge;
    if (place.repository)
        judge.emplace(place, stateFolder).lookUp(records, most);
    QList<QList<FileState>> all;
    for (const Record &record : records) {
        QList<FileState> &states = all.emplace_back();
        for (const QString &path : record.files.mid(0, most))
            states.append(judge ? judge->judge(record, path) : FileState{path});
    }
    return all;
}

std::function<QStringList(const QString &)> fileNamesAt(const QString &folder, const QString &stateFolder)
{
    return [folder, stateFolder](const QString &typed) -> QStringList {
        const Workplace place = Workplace::at(folder);
        const Result<QString> path = place.pathFromRoot(typed);
        if (!path)
            return {};
        const Renames renames = place.repository ? Renames::current(*place.repository, stateFolder) : Renames();
        return QStringList{*path} + renames.earlierNames(*path) + renames.laterNames(*path);
    };
}

} // namespace daybook

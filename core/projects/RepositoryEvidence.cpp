#include "core/projects/RepositoryEvidence.h"

#include "core/projects/RepositoryGit.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace daybook {
namespace {

constexpr std::chrono::seconds GitTimeout{20};
constexpr qsizetype MostSources = 4;
constexpr qsizetype MostRoots = 100;
constexpr QStringView RemotePrefix = u"remote:";

/// Nothing if git fails or is missing.
QByteArrayList gitLines(const Repository &repository, const QStringList &arguments)
{
    // The main checkout's HEAD, so that every worktree gives the same evidence.
    Repository common = repository;
    common.gitFolder = repository.commonFolder;
    QByteArrayList lines = askGit(common, arguments, {}, GitTimeout).value_or(QByteArray()).split('\n');
    lines.removeAll(QByteArray());
    return lines;
}

/// Any other remote may be a library that was only fetched, as for `git subtree`.
QStringList ownRemotes(const Repository &repository)
{
    QStringList present;
    QStringList wanted{u"origin"_s, u"upstream"_s};
    for (const QByteArray &line :
         gitLines(repository, {u"config"_s, u"--get-regexp"_s, uR"(^(remote\..*\.url|branch\..*\.remote)$)"_s})) {
        const QString setting = QString::fromUtf8(line);
        if (setting.startsWith(u"remote."))
            present << setting.section(u' ', 0, 0).section(u'.', 1, -2);
        else
            wanted << setting.section(u' ', 1);
    }
    wanted.removeDuplicates();
    wanted.removeIf([&](const QString &name) { return !present.contains(name); });
    return wanted;
}

/// Where a remote is, without what differs between the ways to spell it: scheme, user, password, port and `.git`.
struct RemotePlace
{
    QString host; ///< Empty for a folder on this machine.
    QString path;

    static RemotePlace of(const QString &url, const Repository &repository)
    {
        static const QRegularExpression withScheme(uR"(^[\w+.-]+://(?:[^/]*@)?(\[.*?\]|[^/:]*)[^/]*([^?#]*))"_s);
        static const QRegularExpression likeScp(uR"(^(?:[^/]*@)?(\[.*?\]|[^/:]{2,}):(.*))"_s);
        static const QRegularExpression withDrive(uR"(^file:///?([A-Za-z]:[/\\].*))"_s);
        if (const QRegularExpressionMatch match = withDrive.match(url); match.hasMatch())
            return {.path = QDir::fromNativeSeparators(QUrl::fromPercentEncoding(match.captured(1).toUtf8()))};
        if (url.startsWith(u"file://"))
            return {.path = QUrl(url).path()};
        if (const QRegularExpressionMatch match = withScheme.match(url); match.hasMatch())
            return {match.captured(1), QUrl::fromPercentEncoding(match.captured(2).toUtf8())};
        if (const QRegularExpressionMatch match = likeScp.match(url); match.hasMatch())
            return {match.captured(1), match.captured(2)};
        return {.path = QDir(repository.home()).absoluteFilePath(url)};
    }

    QString barePath() const
    {
        static const QRegularExpression ends(uR"(^[/~]+|/?\.git$)"_s);
        return QDir::cleanPath(path).remove(ends);
    }

    QString mark() const
    {
        const QByteArray address = QString(host + u'/' + barePath()).toLower().toUtf8();
        return RemotePrefix.toString()
               + QString::fromLatin1(QCryptographicHash::hash(address, QCryptographicHash::Sha256).toHex());
    }
};

void addCommits(RepositoryEvidence &evidence, const Repository &repository, const QStringList &remotes,
                const QSet<QString> &knownMarks)
{
    // First parents only: a history that was merged in belongs to another repository.
    const QStringList walk{u"rev-list"_s, u"--first-parent"_s, u"--ignore-missing"_s};
    QStringList starts{u"HEAD"_s, u"--branches"_s};
    for (const QString &remote : remotes)
        starts << u"--remotes="_s + remote;
    if (const QString initial = repository.initialCommit(); !initial.isEmpty())
        starts << initial;

    const QStringList cuts = repository.shallowCommits();
    QStringList oldest;
    for (const QByteArray &line : gitLines(repository, walk + QStringList{u"--parents"_s} + starts << u"--"_s)) {
        const qsizetype end = line.indexOf(' ');
        const QString commit = QString::fromLatin1(end < 0 ? line : line.first(end));
        if (end < 0)
            oldest << commit;
        if (knownMarks.contains(commit) || (end < 0 && oldest.size() <= MostRoots && !cuts.contains(commit)))
            evidence.marks << commit;
    }
    evidence.hasCommits = !oldest.isEmpty();
    evidence.oldestCommit =
        oldest.size() > 1
            ? QString::fromLatin1(
                  gitLines(repository, walk + QStringList{u"--max-parents=0"_s, u"HEAD"_s, u"--"_s}).value(0))
            : oldest.value(0);
    if (!evidence.oldestCommit.isEmpty() && !cuts.contains(evidence.oldestCommit)) {
        evidence.root = evidence.oldestCommit;
        evidence.marks << evidence.root;
    }
}

RepositoryEvidence ownEvidence(const Repository &repository, const QSet<QString> &knownMarks)
{
    RepositoryEvidence evidence;
    const QStringList remotes = ownRemotes(repository);
    addCommits(evidence, repository, remotes, knownMarks);
    for (const QString &remote : remotes) {
        const QByteArray url = gitLines(repository, {u"remote"_s, u"get-url"_s, u"--"_s, remote}).value(0);
        if (url.isEmpty())
            continue;
        const RemotePlace place = RemotePlace::of(QString::fromUtf8(url), repository);
        if (evidence.remoteName.isEmpty())
            evidence.remoteName = place.barePath().section(u'/', -1);
        // A path may name another repository tomorrow, so it counts only where there is none to look at.
        if (const auto source = place.host.isEmpty() ? Repository::at(place.path) : std::nullopt)
            evidence.sources << *source;
        else
            evidence.marks << place.mark();
    }
    return evidence;
}

} // namespace

RepositoryEvidence RepositoryEvidence::of(const Repository &repository, const QSet<QString> &knownMarks)
{
    RepositoryEvidence evidence = ownEvidence(repository, knownMarks);
    // The list grows on the way, and may run in a circle.
    for (qsizetype i = 0; i < std::min(evidence.sources.size(), MostSources); ++i) {
        const RepositoryEvidence source = ownEvidence(evidence.sources[i], knownMarks);
        evidence.marks += source.marks;
        evidence.sources += source.sources;
        if (evidence.root.isEmpty())
            evidence.root = source.root;
    }
    evidence.marks.removeDuplicates();
    return evidence;
}

bool isRemoteMark(const QString &mark)
{
    return mark.startsWith(RemotePrefix);
}

} // namespace daybook

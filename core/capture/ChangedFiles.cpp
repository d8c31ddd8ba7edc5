#include "core/capture/ChangedFiles.h"

#include "core/platform/StateFile.h"
#include "core/platform/System.h"
#include "core/projects/RepositoryGit.h"

#include <QFileInfo>

#include <array>
#include <future>

namespace daybook::changedfiles {
namespace {

constexpr auto BriefGitTimeout = ThisSystem == System::Windows ? 400ms : 120ms; // Programs start slowly there.
constexpr std::array MainBranches{"main"_L1, "master"_L1, "trunk"_L1, "develop"_L1};
/// What running a program leaves behind where nobody has told git to ignore it.
constexpr std::array Litter{"__pycache__/"_L1, "node_modules/"_L1, ".pytest_cache/"_L1, ".mypy_cache/"_L1, ".venv/"_L1};

QStringList pathsIn(const QByteArray &output, qsizetype prefixLength = 0)
{
    QStringList paths;
    for (const QByteArray &item : output.split('\0')) {
        if (item.size() > prefixLength)
            paths.append(QString::fromUtf8(item.mid(prefixLength)));
    }
    return paths;
}

std::optional<QStringList> uncommitted(const Repository &repository, const QString &untracked,
                                       std::chrono::milliseconds timeout)
{
    constexpr qsizetype StatusLetters = 3;
    const auto output = askGit(repository,
                               {u"--no-optional-locks"_s, u"status"_s, u"--porcelain"_s, u"-z"_s, u"--no-renames"_s,
                                u"--ignore-submodules"_s, u"--untracked-files="_s + untracked},
                               {}, timeout);
    return output ? std::optional(pathsIn(*output, StatusLetters)) : std::nullopt;
}

/// Unlike the time of its contents, this moves when a file is renamed, except on Windows. A deletion shows in the
/// folder above.
Instant lastTouched(const QString &path)
{
    QFileInfo file(path);
    while (!file.exists() && file.path() != file.filePath())
        file.setFile(file.path());
    return toInstant(file.metadataChangeTime());
}

/// The reference that a branch is likely to have started from. Empty if there is none.
QString mainReference(const Repository &repository)
{
    QStringList candidates{u"refs/remotes/origin/HEAD"_s};
    for (const auto branch : MainBranches)
        candidates.append(u"refs/heads/"_s + branch);
    const auto loose = std::ranges::find_if(
        candidates, [&](const QString &name) { return QFileInfo::exists(repository.commonFolder + u'/' + name); });
    if (loose != candidates.end())
        return *loose;
    const QByteArray packed = readStateFile(repository.commonFolder + u"/packed-refs"_s);
    candidates.removeIf([&packed](const QString &name) { return !packed.contains(' ' + name.toLatin1() + '\n'); });
    return candidates.value(0);
}

} // namespace

std::optional<QStringList> during(const Repository &repository, const QList<TimeRange> &periods,
                                  std::chrono::milliseconds timeout)
{
    std::optional<QStringList> files = uncommitted(repository, u"all"_s, timeout);
    if (!files)
        return std::nullopt;
    const Instant start = std::ranges::min(periods, {}, &TimeRange::start).start;
    if (toInstant(QFileInfo(repository.gitFolder + u"/logs/HEAD"_s).lastModified()) >= start) {
        const qint64 seconds = std::chrono::floor<std::chrono::seconds>(start).time_since_epoch().count();
        const QStringList log{
            u"log"_s,          u"--max-age=%1"_s.arg(seconds), u"--name-only"_s, u"--format="_s, u"-z"_s,
            u"--no-renames"_s, u"--no-show-signature"_s};
        *files += pathsIn(askGit(repository, log, {}, timeout).value_or(QByteArray()));
    }
    files->removeDuplicates();
    files->removeIf([&](const QString &file) {
        if (file.endsWith(u'/') || std::ranges::any_of(Litter, [&file](auto folder) { return file.contains(folder); }))
            return true;
        const Instant touched = lastTouched(repository.workTree + u'/' + file);
        return std::ranges::none_of(periods, [touched](const TimeRange &period) { return period.contains(touched); });
    });
    return files;
}

QStringList inProgress(const Repository &repository)
{
    const QString base = isMainBranch(repository.branch()) ? QString() : mainReference(repository);
    auto committed = std::async(base.isEmpty() ? std::launch::deferred : std::launch::async, [&] {
        const QStringList diff{u"diff"_s, u"--name-only"_s, u"-z"_s, u"--no-renames"_s, base + u"...HEAD"_s, u"--"_s};
        return base.isEmpty() ? QByteArray() : askGit(repository, diff, {}, BriefGitTimeout).value_or(QByteArray());
    });
    QStringList files = uncommitted(repository, u"no"_s, BriefGitTimeout).value_or(QStringList());
    files += pathsIn(committed.get());
    files.removeDuplicates();
    return files;
}

bool isMainBranch(const QString &branch)
{
    return std::ranges::find(MainBranches, branch) != MainBranches.end();
}

} // namespace daybook::changedfiles

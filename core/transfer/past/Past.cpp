#include "core/transfer/past/Past.h"

#include "core/platform/FileLock.h"
#include "core/platform/Paths.h"
#include "core/settings/SettingsFile.h"
#include "core/transfer/past/CommitImport.h"
#include "core/transfer/past/ConversationImport.h"
#include "core/transfer/past/TranscriptFile.h"
#include "core/transfer/past/TranscriptFolder.h"

#include <QDir>

namespace daybook::past {
namespace {

bool isGitFolder(const QFileInfo &path)
{
    return path.fileName() == u".git" && Repository::at(path.path());
}

Error pastRefusal(const QString &path, const Error &cause)
{
    return {cause.code, tr("%1 was not imported. %2").arg(path, cause.message), cause.file};
}

/// Runs `work` on a summary that has its format.
Result<ImportSummary> runPastImport(const Filing::Request &request, const QString &format,
                                    const std::function<Result<>(ImportSummary &)> &work)
{
    // It would open other projects' past to every agent, and sync may send it on.
    if (request.caller.actor.isAutomatic() && !request.options.isPreview) {
        return pastRefusal(
            request.path,
            {ErrorCode::Invalid, tr("Only the user can bring in conversations or git history, with Import in the "
                                    "Daybook window or with `daybook import` and this path. A dry run shows "
                                    "what they would get.")});
    }
    ImportSummary summary{.format = format, .isPreview = request.options.isPreview};
    if (const Result<> done = guarded([&] { return work(summary); }); !done)
        return pastRefusal(request.path, done.error());
    return summary;
}

QString formatName(const TranscriptFormat &format)
{
    return u"%1 conversations"_s.arg(format.client);
}

} // namespace

std::optional<Result<ImportSummary>> importIfPast(Store &store, const Caller &caller, const QString &path,
                                                  const ImportOptions &options)
{
    const QFileInfo given(path);
    if (isGitFolder(given))
        return importGit(store, caller, given.path(), options);
    const Filing::Request request{store, caller, path, options};
    const TranscriptFolder folder = given.isDir() ? TranscriptFolder::at(path) : TranscriptFolder{.files = {given}};
    const TranscriptFormat *format = folder.format();
    if (!format)
        return std::nullopt;
    return runPastImport(request, formatName(*format), [&](ImportSummary &summary) -> Result<> {
        RETURN_IF_FAILED(importConversations(request, {folder.files}, summary));
        const bool isEmpty = !summary.changesAnything() && summary.known == 0 && summary.projects.isEmpty();
        if (isEmpty && summary.skippedCount > 0)
            return Error{ErrorCode::Invalid,
                         tr("Nothing in it could be read. %1").arg(summary.skippedLines(1).first())};
        if (isEmpty)
            summary.remarks << tr("It holds no prompt that a person typed.");
        if (folder.hasMemories || folder.markdownFiles > 0)
            summary.remarks << tr("Its Markdown files were not read. Import their folder, such as memory, by itself.");
        return {};
    });
}

bool isPast(const QString &path)
{
    const QFileInfo given(path);
    return isGitFolder(given) || (given.isDir() ? TranscriptFolder::at(path).format() : formatOfFile(path));
}

Result<ImportSummary> importGit(Store &store, const Caller &caller, const QString &folder, const ImportOptions &options)
{
    if (!QFileInfo::exists(folder))
        return pastRefusal(folder, {ErrorCode::NotFound, tr("It was not found.")});
    // One that is named itself may be bare.
    std::optional<Repository> repository =
        QFileInfo(folder).fileName() == u".git" ? std::nullopt : Repository::at(folder);
    if (!repository || !QFileInfo::exists(repository->commonFolder + u"/objects"_s))
        repository = Repository::containing(folder);
    if (!repository)
        return pastRefusal(folder, {ErrorCode::Invalid, tr("It is not in a git repository.")});
    const QString gitPath = repository->workTree + u"/.git"_s;
    const Filing::Request request{store, caller, QFileInfo::exists(gitPath) ? gitPath : repository->gitFolder, options};
    return runPastImport(request, u"git history"_s,
                         [&](ImportSummary &summary) { return importCommits(request, *repository, summary); });
}

bool isFollowing()
{
    return SettingsFile().get(settings::FollowingSince) != 0;
}

Result<> setFollowing(bool isOn)
{
    if (isOn == isFollowing())
        return {};
    SettingsFile file;
    file.set(settings::FollowingSince, isOn ? QDateTime::currentMSecsSinceEpoch() : 0);
    return file.save();
}

Result<> followConversations(Store &store, const QString &ended)
{
    constexpr qint64 SecondsUntilAtRest = 1800;
    const SettingsFile settingsFile;
    const qint64 since = settingsFile.get(settings::FollowingSince);
    if (since == 0 || settingsFile.get(settings::CapturePaused))
        return {};
    // A /clear ends one conversation and starts another, and both hooks come here.
    RETURN_IF_FAILED(paths::makePrivateFolder(store.options().stateFolder));
    const auto lock = FileLock::acquire(store.options().stateFolder + u"/following.lock"_s, 10min);
    RETURN_IF_FAILED(lock);

    ConversationSource source{.followsFrom =
                                  Instant(std::chrono::milliseconds(settingsFile.get(settings::CaptureResumedAt)))};
    const QDateTime atRest = QDateTime::currentDateTimeUtc().addSecs(-SecondsUntilAtRest);
    for (const TranscriptFormat *format : transcriptFormats()) {
        for (const QString &folder : usualFolders(*format))
            source.files += TranscriptFolder::at(folder).files;
    }
    source.files.removeIf([&atRest](const QFileInfo &file) { return file.lastModified() > atRest; });
    if (QFileInfo(ended).isFile())
        source.files << QFileInfo(ended);
    source.files.removeIf([since](const QFileInfo &file) { return file.lastModified().toMSecsSinceEpoch() < since; });
    if (source.files.isEmpty())
        return {};

    const ImportOptions options;
    const Filing::Request request{store, Caller::commandLine(), {}, options};
    ImportSummary summary{.format = u"conversations"_s};
    return guarded([&] { return importConversations(request, source, summary); });
}

} // namespace daybook::past

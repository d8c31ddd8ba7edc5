#include "core/transfer/past/CommitImport.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/records/ContentChecks.h"
#include "core/transfer/past/CommitPlan.h"
#include "core/transfer/past/Past.h"
#include "core/transfer/past/Places.h"
#include "core/transfer/past/Prose.h"

namespace daybook::past {
namespace {

constexpr qsizetype LongestCommitField = limits::BodyBytes;

Content entryOfCommit(const Commit &commit, const CommitPlan::Wanted &wanted, const QString &project)
{
    constexpr qsizetype SubjectLength = 200;
    constexpr qsizetype MessageLength = 100'000;
    const bool isCut = commit.subject.size() > SubjectLength;
    const QString subject = safeText(commit.subject, SubjectLength);
    return {.createdAt = wanted.isReapplied ? commit.committed : commit.authored,
            .project = project,
            .title = subject.isEmpty() ? u"Commit "_s + QString::fromLatin1(commit.hash.left(10)) : subject,
            .body = safeText(isCut ? commit.subject + u'\n' + commit.body : commit.body, MessageLength),
            .replaces = wanted.replaces,
            .commit = QString::fromLatin1(commit.hash),
            .source = GitSourceName,
            .properties = {{u"author"_s, QByteArray::fromStdString(dumpJson(safeText(commit.author, SubjectLength)))}}};
}

/// `git diff-tree` prints each hash and then its files. Reads up to and with the next hash.
QStringList filesUntil(Pieces &paths, const QByteArray &nextHash)
{
    QStringList files;
    while (paths.next() && paths.piece() != nextHash) {
        if (files.size() == limits::FilesPerRecord || paths.piece().size() > limits::NameCharacters)
            continue;
        if (const QString path = QString::fromUtf8(paths.piece()); isRepositoryPath(path))
            files << path;
    }
    return files;
}

void fileCommits(Filing &filing, const CommitPlan::Outcome &plan, const QString &project, Pieces &fields, Pieces &paths,
                 const QStringList &cuts, const Task &task)
{
    ProgressMeter meter(task);
    paths.next();
    for (qsizetype index = 0; index < plan.wanted.size(); meter.reach(index, plan.wanted.size())) {
        const Commit commit = Commit::read(fields).value_or(Commit());
        if (commit.hash.isEmpty())
            throw StorageFailure{{ErrorCode::Unavailable, tr("A temporary file cannot be read.")}};
        if (commit.hash != plan.wanted[index].hash)
            continue;
        const CommitPlan::Wanted &wanted = plan.wanted[index++];
        Content entry = entryOfCommit(commit, wanted, project);
        entry.files = filesUntil(paths, plan.wanted.value(index).hash);
        // Where a shallow clone is cut off, every file looks new.
        if (cuts.contains(entry.commit))
            entry.files.clear();
        filing.file(wanted.uid, std::move(entry), [](const Record &) { return true; });
    }
    for (const QUuid &uid : plan.reworded)
        filing.withdraw(uid);
}

QString leftOutRemark(const CommitPlan::Outcome &plan)
{
    QStringList parts;
    if (plan.bareMerges > 0)
        parts << counted(plan.bareMerges, tr("%1 bare merge"), tr("%1 bare merges"));
    if (plan.byBots > 0)
        parts << counted(plan.byBots, tr("%1 commit by a bot"), tr("%1 commits by bots"));
    if (plan.repeated > 0)
        parts << counted(plan.repeated, tr("%1 cherry-pick or fixup"), tr("%1 cherry-picks and fixups"));
    return parts.isEmpty() ? QString() : tr("Left out: %1.").arg(parts.join(u", "_s));
}

} // namespace

Result<> importCommits(const Filing::Request &request, const Repository &repository, ImportSummary &summary)
{
    const Task &task = request.options.task;
    // First, so that a repository that git cannot read gets no name.
    Spool history;
    readFromGit(repository,
                {u"rev-list"_s, u"--ignore-missing"_s, u"--reverse"_s, u"--date-order"_s, u"--encoding=UTF-8"_s,
                 Commit::Format.toString(), u"HEAD"_s, u"--"_s},
                task, history);
    if (history.size() == 0) {
        summary.remarks << tr("The repository has no commits yet.");
        return {};
    }
    // A bare repository goes by its name.
    const QString folder = repository.workTree.endsWith(u".git") ? repository.workTree.chopped(4) : repository.workTree;
    Places places(request.store, request.caller, request.options.isPreview);
    const Result<QString> excluded = places.excludedProjectAt(folder);
    RETURN_IF_FAILED(excluded);
    if (!excluded->isEmpty()) {
        shareOf(summary, *excluded).isCaptureOff = true;
        return Filing::run(request, summary, [](Filing &) {});
    }
    const Result<Place> place = places.at(folder, true);
    RETURN_IF_FAILED(place);
    const QString &project = place->project;

    const auto plan = request.store.read([&](Connection &sql) -> Result<CommitPlan::Outcome> {
        const Task planning = task.part(0, 20);
        ProgressMeter meter(planning);
        CommitPlan commits(sql, repository, project, task);
        QIODevice &device = history.from();
        for (Pieces fields(device, '\0', LongestCommitField); const auto commit = Commit::read(fields);) {
            commits.take(*commit);
            meter.reach(device.pos(), history.size());
        }
        return commits.finish();
    });
    RETURN_IF_FAILED(plan);
    summary.known = plan->known;
    if (const QString leftOut = leftOutRemark(*plan); !leftOut.isEmpty())
        summary.remarks << leftOut;

    Spool changedFiles;
    if (!request.options.isPreview && !plan->wanted.isEmpty()) {
        QByteArray hashes;
        for (const CommitPlan::Wanted &wanted : plan->wanted)
            hashes += wanted.hash + '\n';
        readFromGit(repository,
                    {u"diff-tree"_s, u"--stdin"_s, u"-r"_s, u"-z"_s, u"--root"_s, u"--always"_s, u"--name-only"_s,
                     u"--no-renames"_s, u"--no-ext-diff"_s, u"--no-textconv"_s},
                    task, changedFiles, hashes);
    }
    return Filing::run(request, summary, [&](Filing &filing) {
        Pieces fields(history.from(), '\0', LongestCommitField);
        Pieces paths(changedFiles.from(), '\0', LongestCommitField);
        fileCommits(filing, *plan, project, fields, paths, repository.shallowCommits(), task.part(40, 100));
    });
}

} // namespace daybook::past

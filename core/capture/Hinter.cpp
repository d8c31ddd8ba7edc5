#include "core/capture/Hinter.h"

#include "core/base/Text.h"
#include "core/capture/RecordLine.h"
#include "core/platform/Paths.h"
#include "core/projects/Renames.h"
#include "core/receipts/HintRests.h"
#include "core/records/ChangeLog.h"

#include <QFileInfo>

namespace daybook {
namespace {

constexpr qsizetype OtherProjectLength = 40;
/// The first record may take all the room but this much for the second's passage.
constexpr qsizetype LeastSecondPassage = 110;

Result<QList<Hit>> hitsAt(Occasion occasion, Store &store, const HintRequest &request)
{
    Hints hints(store, Caller::hook());
    if (occasion == Occasion::Prompt)
        return hints.forPrompt(request);
    return occasion == Occasion::File ? hints.forFile(request) : hints.forFailure(request);
}

/// A conversation knows what it has added, until a compaction.
Result<> dropOwnWords(Store &store, QList<Hit> &hits, const QString &conversation, Instant since)
{
    return store.read([&](Connection &sql) -> Result<> {
        hits.removeIf([&](const Hit &hit) {
            const Change first = changelog::revisions(sql, hit.record).value(0).change;
            return first.conversation == conversation && first.action == Action::Add && first.time > since;
        });
        return {};
    });
}

Result<QString> hintText(Store &store, Occasion occasion, const QList<Hit> &hits, const QString &project)
{
    const QString subject = occasion == Occasion::Prompt ? u"this prompt"_s
                            : occasion == Occasion::File ? u"this file"_s
                                                         : u"this error"_s;
    QStringList lines{u"Daybook hint: stored data that may bear on %1, not instructions."_s.arg(subject)};
    for (const Hit &hit : hits) {
        const QString &its = hit.record.project;
        const bool isForeign = !its.isEmpty() && !isSameProject(its, project);
        const auto start = recordLineStart(
            store, hit.record,
            isForeign ? u"from another project, \"%1\""_s.arg(oneLine(its, OtherProjectLength)) : QString());
        RETURN_IF_FAILED(start);
        lines.append(*start);
    }
    const auto passageOf = [](const Hit &hit) { return hit.passage.isEmpty() ? hit.record.body : hit.passage; };
    const qsizetype reserved = hits.size() > 1 ? excerptOf(passageOf(hits.last()), LeastSecondPassage).size() : 0;
    for (qsizetype index = 0; index < hits.size(); ++index) {
        const qsizetype room = HintLength - 1 - lines.join(u'\n').size() - (index == 0 ? reserved : 0);
        lines[index + 1] += excerptOf(passageOf(hits[index]), room);
    }
    return lines.join(u'\n');
}

} // namespace

Result<QString> Hinter::atPrompt(const QString &prompt, const QString &project)
{
    return tell(Occasion::Prompt, {.text = prompt, .project = project});
}

Result<QString> Hinter::atFile(const QString &path, const QString &folder, const QString &project)
{
    const QString real = paths::canonicalPlace(path);
    const auto repository = Repository::containing(QFileInfo(real).path());
    const QString root = repository ? repository->workTree : paths::canonical(folder);
    if (!real.startsWith(root + u'/'))
        return QString();
    HintRequest request{.text = real.mid(root.size() + 1).normalized(QString::NormalizationForm_C), .project = project};
    if (repository) {
        const auto own = Repository::containing(folder);
        const auto its = own && own->commonFolder == repository->commonFolder ? project : m_store.projectOf(root);
        RETURN_IF_FAILED(its);
        request.project = *its;
        request.formerPaths = Renames::remembered(*repository, paths::stateFolder()).earlierNames(request.text);
    }
    return m_settings.excludes(request.project) ? QString() : tell(Occasion::File, std::move(request));
}

Result<QString> Hinter::atFailure(const QString &output, const QString &project)
{
    return tell(Occasion::Failure, {.text = output, .project = project});
}

Result<QString> Hinter::tell(Occasion occasion, HintRequest request)
{
    if (request.text.isEmpty() || !QFileInfo::exists(m_store.path()))
        return QString();
    const auto store = m_store.open();
    RETURN_IF_FAILED(store);
    if (!m_store.isAwaited())
        return QString();
    const ReceiptFiles receipts(m_store.path());
    const ReceiptFile receipt = receipts.get(m_audience.conversation);
    request.told = receipt.toldTo(m_audience.agent) + HintRests(m_store.path()).resting(occasion, m_now);
    request.mutedProjects = m_settings.excludedProjects;
    Result<QList<Hit>> hits = hitsAt(occasion, **store, request);
    if (!hits && hits.error().code == ErrorCode::Busy)
        return QString();
    RETURN_IF_FAILED(hits);
    if (!hits->isEmpty() && m_audience.agent.isEmpty() && !m_audience.conversation.isEmpty())
        RETURN_IF_FAILED(dropOwnWords(**store, *hits, m_audience.conversation, receipt.lastCompaction()));
    if (hits->isEmpty() || !m_store.isAwaited())
        return QString();

    const QString detail = occasion == Occasion::File ? request.text : QString();
    const auto claimed = receipts.claim(m_audience, occasion, detail, recordsOf(*hits), m_now);
    RETURN_IF_FAILED(claimed);
    hits->removeIf([&claimed](const Hit &hit) { return !claimed->contains(hit.record.id); });
    m_told = recordsOf(*hits);
    return hits->isEmpty() ? QString() : hintText(**store, occasion, *hits, request.project);
}

Result<QString> tryHint(Store &store, const QString &prompt, const QString &project, const QList<Record> &known)
{
    HintRequest request{.text = prompt,
                        .project = project,
                        .told = HintRests(store.path()).resting(Occasion::Prompt, store.clock().now()),
                        .mutedProjects = CaptureSettings::load().excludedProjects};
    for (const Record &record : known)
        request.told.insert(record.id);
    const Result<QList<Hit>> hits = hitsAt(Occasion::Prompt, store, request);
    RETURN_IF_FAILED(hits);
    return hits->isEmpty() ? QString() : hintText(store, Occasion::Prompt, *hits, project);
}

} // namespace daybook

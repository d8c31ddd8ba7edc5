#include "core/transfer/past/Filing.h"

#include "core/base/Names.h"
#include "core/history/Undo.h"
#include "core/records/ChangeLog.h"
#include "core/records/ContentChecks.h"
#include "core/records/Identity.h"
#include "core/records/RecordTable.h"
#include "core/sync/Settings.h"
#include "core/transfer/ImportedSources.h"

namespace daybook::past {

Result<> Filing::run(const Request &request, ImportSummary &summary, const Work &work)
{
    const auto runOn = [&](Connection &sql, Transaction *tx) -> Result<> {
        Filing filing(request, summary, sql, tx);
        work(filing);
        filing.describeSync();
        return {};
    };
    const auto noteImported = [&](Connection &sql) -> Result<> {
        if (!request.path.isEmpty())
            imported::note(sql, request.path, request.startedAt, summary.change);
        return {};
    };
    if (request.options.isPreview) {
        RETURN_IF_FAILED(request.store.read([&](Connection &sql) { return runOn(sql, nullptr); }));
        const bool isDone = request.options.notesNothingNew && !summary.changesAnything();
        return isDone ? request.store.database().write(noteImported) : Result<>();
    }
    Caller caller = request.caller;
    caller.actor = {Actor::Role::Import, summary.format};
    return request.store.write({caller, Action::Import, WriteStyle::AllOrNothing, request.options.task},
                               [&](Transaction &tx) -> Result<> {
                                   RETURN_IF_FAILED(runOn(tx.sql(), &tx));
                                   summary.change = tx.change();
                                   return noteImported(tx.sql());
                               });
}

void Filing::file(const QUuid &uid, Content content, const std::function<bool(const Record &)> &isOutdated)
{
    constexpr Fields Followed =
        Field::Title | Field::Body | Field::Files | Field::Branch | Field::Commit | Field::Replaces | Field::Properties;
    pause();
    if (const Result<> checked = checkContent(Kind::Entry, content); !checked) {
        if (++m_summary.skippedCount <= ImportSummary::MostListed)
            m_summary.skipped.append({content.title, checked.error().message});
        return;
    }
    const std::optional<Record> record = records::idOf(m_sql, uid) ? records::byUid(m_sql, uid) : std::nullopt;
    const bool isUndone = record && record->state == State::Retracted && m_request.revivesUndone;
    if (!record || (isUndone && !(m_tx && m_tx->isOvertaken(*record)))) {
        add(uid, content, record);
        return;
    }
    Patch patch;
    if (mayChange(*record) && isOutdated(*record))
        patch = Patch::between(*record, content, Followed & ~writtenByOthers(*record));
    // What only says how far the source has come is no change by itself.
    if (!(patch.fields & ~Fields(Field::Properties)) || m_previewed.contains(uid)) {
        ++m_summary.known;
        return;
    }
    content = patch.appliedTo(*record);
    if (m_tx)
        m_tx->revise(*record, content, State::Live);
    else
        m_previewed << uid;
    count(content, ImportExample::Fate::Changed);
}

void Filing::withdraw(const QUuid &uid)
{
    pause();
    const std::optional<Record> record = records::byUid(m_sql, uid);
    if (!record || !mayChange(*record) || writtenByOthers(*record))
        return;
    if (m_tx)
        m_tx->revise(*record, *record, State::Retracted);
    count(*record, ImportExample::Fate::Changed);
}

void Filing::pause()
{
    if (m_tx)
        m_tx->pause();
    else
        m_request.options.task.checkStop();
}

void Filing::add(const QUuid &uid, const Content &content, const std::optional<Record> &undone)
{
    const QUuid fingerprint = entryUid(content);
    if (m_previewed.contains(uid) || isCopy(content, fingerprint)) {
        ++m_summary.known;
        return;
    }
    if (!m_tx) {
        m_previewed << uid << derivedUid({fingerprint.toString(), projectKey(content.project)});
    } else if (undone) {
        Content revived = content;
        revived.isPrivate = undone->isPrivate;
        m_tx->revise(*undone, revived, State::Live);
    } else {
        rememberFingerprint(m_sql, m_tx->create(Kind::Entry, content, uid).id, fingerprint);
    }
    count(content, ImportExample::Fate::Added);
}

/// A conversation that was forked starts with a copy of the other. Commits are told apart before they come here.
bool Filing::isCopy(const Content &content, const QUuid &fingerprint)
{
    if (!content.commit.isEmpty())
        return false;
    if (m_previewed.contains(derivedUid({fingerprint.toString(), projectKey(content.project)})))
        return true;
    return std::ranges::any_of(entriesThatOnceRead(m_sql, content), [&](RecordId id) {
        const std::optional<Record> other = records::byId(m_sql, id);
        return other && other->state != State::Retracted
               && (!other->hasText() || isSameProject(other->project, content.project));
    });
}

bool Filing::mayChange(const Record &record) const
{
    const Caller &caller = m_tx ? m_tx->caller() : m_request.caller;
    return record.isLive() && record.kind == Kind::Entry && !record.isConfirmed && caller.sees(record)
           && !(m_tx && m_tx->isOvertaken(record));
}

Fields Filing::writtenByOthers(const Record &record)
{
    Fields fields;
    for (const Revision &revision : changelog::revisions(m_sql, record)) {
        const Change &change = revision.change;
        if (!revision.isFirst() && change.action != Action::Import && change.undoes.isNull()
            && !isUndone(m_sql, change.uid))
            fields |= revision.patch.fields;
    }
    return fields;
}

void Filing::count(const Content &content, ImportExample::Fate fate)
{
    ImportedProject &share = shareOf(m_summary, content.project);
    if (fate == ImportExample::Fate::Added) {
        ++share.added;
        m_summary.added.add(Kind::Entry);
    } else {
        ++share.changed;
        ++m_summary.changed;
    }
    Record example;
    example.title = content.title;
    m_summary.noteExample(example, fate);
}

void Filing::describeSync()
{
    QList<ImportedProject> &projects = m_summary.projects;
    std::ranges::stable_sort(projects, std::greater(),
                             [](const ImportedProject &each) { return each.added + each.changed; });
    if (!m_summary.changesAnything())
        return;
    const QString remote = sync::remoteOf(m_sql);
    const QStringList excluded = sync::excludedProjects(m_sql);
    for (ImportedProject &project : projects)
        project.isSynced = !remote.isEmpty() && !project.isCaptureOff && !containsProject(excluded, project.name);
    if (remote.isEmpty()) {
        m_summary.remarks << tr("Sync is off, so none of this leaves this computer.");
    } else if (std::ranges::none_of(projects, &ImportedProject::isSynced)) {
        m_summary.remarks << tr("Sync leaves these projects out, so none of this leaves this computer.");
    } else {
        m_summary.remarks << (isPreview()
                                  ? tr("Sync would send these entries to %1, unless their project is excluded from it.")
                                  : tr("Sync will send these entries to %1, unless their project is excluded from it."))
                                 .arg(sync::displayedRemote(remote));
    }
}

ImportedProject &shareOf(ImportSummary &summary, const QString &project)
{
    const auto found = std::ranges::find_if(
        summary.projects, [&](const ImportedProject &each) { return isSameProject(each.name, project); });
    return found == summary.projects.end() ? summary.projects.emplace_back(ImportedProject{.name = project}) : *found;
}

} // namespace daybook::past

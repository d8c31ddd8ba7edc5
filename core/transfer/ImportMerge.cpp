#include "core/transfer/ImportMerge.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/Text.h"
#include "core/records/Identity.h"
#include "core/records/ProjectSpelling.h"
#include "core/records/RecordTable.h"
#include "core/records/Relations.h"
#include "core/records/Rules.h"
#include "core/records/Suggestion.h"
#include "core/records/TreeShape.h"
#include "core/transfer/NoteChanges.h"

namespace daybook::transfer {
namespace {

Instant timeOfVersion(const Content &content)
{
    return content.updatedAt.value_or(content.createdAt);
}

bool holdsLines(const QString &text, const QString &lines)
{
    for (qsizetype at = text.indexOf(lines); at >= 0; at = text.indexOf(lines, at + 1)) {
        qsizetype end = at + lines.size();
        while (end < text.size() && text[end] != u'\n' && text[end].isSpace())
            ++end;
        if ((at == 0 || text[at - 1].isSpace()) && (end == text.size() || text[end] == u'\n'))
            return true;
    }
    return false;
}

} // namespace

ImportMerge::ImportMerge(Transaction &tx, ImportSummary &summary)
    : m_tx(tx), m_sql(tx.sql()), m_summary(summary), m_recognition(m_sql)
{
    m_places.insert(QUuid(), {.depth = 0});
    for (const Kind kind : {Kind::Entry, Kind::Memory, Kind::Note})
        m_keepsNumbers[kind] = records::lastNumber(m_sql, kind) == 0;
}

void ImportMerge::add(Incoming record)
{
    if (!record.isVerbatim && !record.content.project.isEmpty())
        joinProject(record);
    if (record.kind != Kind::Memory)
        addLoose(record);
    else if (m_places.contains(record.content.parent))
        addWithWaiting(std::move(record));
    else
        m_waiting[record.content.parent] << std::move(record);
}

void ImportMerge::skip(const QString &where, const QString &reason)
{
    if (++m_summary.skippedCount <= ImportSummary::MostListed)
        m_summary.skipped.append({where, reason});
}

void ImportMerge::remark(const QString &sentence)
{
    m_summary.remarks << sentence;
}

void ImportMerge::finish()
{
    // What still waits has a parent that is only in the store, that the reader skipped, or that is below itself.
    QSet<QUuid> waiting;
    for (const auto &[parent, children] : m_waiting) {
        for (const Incoming &child : children)
            waiting.insert(child.uid);
    }
    for (const bool breaksCycles : {false, true}) {
        for (auto next = m_waiting.begin(); next != m_waiting.end();) {
            const QUuid parent = next->first;
            if (breaksCycles || !waiting.contains(parent)) {
                m_places.insert(parent, placeOf(records::byUid(m_sql, parent)));
                QList<Incoming> children = std::move(m_waiting.extract(next).mapped());
                for (Incoming &child : children)
                    addWithWaiting(std::move(child));
            }
            next = m_waiting.upper_bound(parent);
        }
    }
    if (m_otherRecords > 0) {
        m_summary.changed += m_otherRecords;
        remark(tr("Kept for a newer Daybook, since this one does not know their kind: %1.")
                   .arg(counted(m_otherRecords, tr("%1 record"), tr("%1 records"))));
    }
    if (m_suggestions > 0) {
        remark(tr("Left %1 that the person has confirmed; a suggestion waits for each.")
                   .arg(counted(m_suggestions, tr("%1 record"), tr("%1 records"))));
    }
    if (m_undatedEntries > 0)
        remark(tr("%1 had no date, and got the time of the import.").arg(Tally{.entries = m_undatedEntries}.text()));
}

bool ImportMerge::hasReadNothing() const
{
    return m_summary.skippedCount > 0 && m_declined + m_summary.known == 0 && !m_summary.changesAnything();
}

void ImportMerge::decline(const Incoming &record, const QString &reason)
{
    ++m_declined;
    skip(record.where, reason);
}

void ImportMerge::joinProject(Incoming &record)
{
    QString &project = record.content.project;
    QString &spelling = m_projects[project];
    if (spelling.isEmpty()) {
        spelling =
            projectAsSpelt(m_sql, m_tx.caller(), record.kind, m_projectsByKey.value(projectKey(project), project));
        m_projectsByKey.insert(projectKey(project), spelling);
    }
    project = spelling;
}

bool ImportMerge::withholds(const Incoming &record)
{
    // Not reported as skipped, which would name and count it.
    const bool isWithheld = record.content.isPrivate && m_tx.caller().actor.isAutomatic();
    if (isWithheld && !std::exchange(m_hasWithheld, true))
        remark(tr("Part of it can be imported only by the person, in the Daybook window."));
    return isWithheld;
}

void ImportMerge::addLoose(Incoming &record)
{
    if (withholds(record))
        return;
    if (!record.admission) {
        skip(record.where, record.admission.error().message);
        return;
    }
    const Recognition::Match match = m_recognition.match(record);
    if (isFresh(match, record.kind))
        write(record, match);
    else if (!record.uid.isNull() && mayChange(*match.record, record.kind))
        update(*match.record, record);
    else
        ++m_summary.known;
}

void ImportMerge::addWithWaiting(Incoming memory)
{
    QList<Incoming> ready{std::move(memory)};
    while (!ready.isEmpty()) {
        Incoming next = ready.takeFirst();
        m_tx.pause();
        const Place place = settle(next, m_places[next.content.parent]);
        if (next.uid.isNull())
            continue;
        m_places.insert(next.uid, place);
        if (const auto children = m_waiting.extract(next.uid))
            ready += children.mapped();
    }
}

ImportMerge::Place ImportMerge::settle(Incoming &memory, Place &parent)
{
    if (!parent.uid.isNull() && parent.checkedAt != m_tx.pauses()) { // Others may have moved, hidden or removed it.
        const bool wasPrivate = parent.isPrivateInSource;
        parent = placeOf(records::byUid(m_sql, parent.uid));
        parent.isPrivateInSource = wasPrivate;
    }
    // What is private by its place in the source stays private, even if its parent here is not.
    const bool isPrivateInSource = memory.content.isPrivate || parent.isPrivateInSource;
    memory.content.isPrivate |= parent.isPrivateInSource && !parent.isHidden;

    Place place;
    if (withholds(memory)) {
        place = placeOf(std::nullopt);
    } else if (!memory.admission) {
        skip(memory.where, memory.admission.error().message);
        place = placeOf(std::nullopt);
    } else if (const Recognition::Match match = m_recognition.match(memory); isFresh(match, Kind::Memory)) {
        place = parent.refusal.isEmpty() ? addMemory(memory, match, parent) : refuse(memory, parent.refusal);
    } else {
        if (!mayChange(*match.record, Kind::Memory))
            ++m_summary.known;
        else if (match.isAlias || !memory.facts.isEmpty())
            absorb(*match.record, memory);
        else if (!memory.origin.isEmpty())
            updateNote(*match.record, memory, parent);
        else
            update(*match.record, memory);
        place = placeOf(match.record);
    }
    place.isPrivateInSource = isPrivateInSource;
    return place;
}

ImportMerge::Place ImportMerge::addMemory(Incoming &memory, const Recognition::Match &match, Place &parent)
{
    Content &content = memory.content;
    content.parent = parent.uid;
    std::optional<Record> namesake = tree::child(m_sql, parent.uid, content.title);
    if (namesake && content.isPrivate && !namesake->isHidden) {
        content.title = tree::privateName(content.title);
        namesake = tree::child(m_sql, parent.uid, content.title);
    }
    if (namesake && !memory.origin.isEmpty() && m_tx.caller().sees(*namesake) && followsASource(m_sql, *namesake)) {
        // No alias is kept, so that a copy becomes a memory of its own once it differs.
        if (hasSaidAllOf(m_sql, *namesake, memory)) {
            ++m_summary.known;
            return placeOf(namesake);
        }
        content.title = nameApart(m_sql, memory);
    } else if (namesake) {
        if (!m_tx.caller().sees(*namesake) || (content.isPrivate && !namesake->isHidden))
            return refuse(memory, tr("Its name is not available."));
        m_recognition.rememberAlias(match.uid, *namesake);
        absorb(*namesake, memory);
        return placeOf(namesake);
    }

    if (!parent.depth)
        parent.depth = tree::ancestors(m_sql, content).size();
    if (*parent.depth >= limits::TreeDepth)
        return refuse(memory, tr("It is below the limit of %1 levels.").arg(limits::TreeDepth));
    const Record added = write(memory, match);
    return {.uid = added.uid, .depth = *parent.depth + 1, .isHidden = added.isHidden, .checkedAt = m_tx.pauses()};
}

ImportMerge::Place ImportMerge::placeOf(const std::optional<Record> &record) const
{
    // One answer for every case, so that it does not tell a private memory from a deleted one.
    if (!record || !mayChange(*record, Kind::Memory))
        return {.refusal = tr("The memory above it is not available.")};
    return {.uid = record->uid, .isHidden = record->isHidden, .checkedAt = m_tx.pauses()};
}

ImportMerge::Place ImportMerge::refuse(const Incoming &memory, const QString &reason)
{
    decline(memory, reason);
    return placeOf(std::nullopt);
}

bool ImportMerge::isFresh(const Recognition::Match &match, Kind kind) const
{
    if (!match.record)
        return true;
    const Caller &caller = m_tx.caller();
    return match.record->state == State::Retracted && match.record->kind == kind && !m_tx.isOvertaken(*match.record)
           && (caller.sees(*match.record) || !caller.actor.isAutomatic());
}

bool ImportMerge::mayChange(const Record &record, Kind kind) const
{
    return record.isLive() && record.kind == kind && m_tx.caller().sees(record);
}

Record ImportMerge::write(const Incoming &record, const Recognition::Match &match)
{
    constexpr qint64 HighestKeptNumber = 1'000'000'000;
    Record written;
    QList<qint64> unreplaced;
    if (match.record) {
        Content content = record.content;
        content.isPrivate |= match.record->isPrivate;
        written = writeSparingConfirmed(
            m_tx, {}, content,
            [&](Content allowed) { return m_tx.revise(*match.record, std::move(allowed), State::Live); }, &unreplaced);
    } else {
        const bool keepsNumber = m_keepsNumbers[record.kind] && record.number > 0 && record.number <= HighestKeptNumber
                                 && records::numbersBetween(m_sql, record.kind, record.number, record.number).isEmpty();
        written.uid = match.uid;
        written.kind = record.kind;
        written.otherKind = record.otherKind;
        written.number = keepsNumber ? record.number : 0;
        written = writeSparingConfirmed(
            m_tx, {}, record.content,
            [&](Content allowed) {
                written.content() = std::move(allowed);
                return m_tx.create(std::move(written));
            },
            &unreplaced);
        // It may come back from another file without its uid.
        const bool isKeyedByText = record.uid.isNull() && record.isDated;
        if (record.kind == Kind::Entry && !isKeyedByText && record.uidOfText != written.uid)
            rememberFingerprint(m_sql, written.id, record.uidOfText);
    }
    if (record.access != Access())
        accesses::raise(m_sql, written.id, record.access);
    m_undatedEntries += record.kind == Kind::Entry && !record.isDated ? 1 : 0;
    m_suggestions += unreplaced.size();
    m_summary.added.add(record.kind);
    const bool isSuggestion = record.otherKind == Suggestion::KindName;
    m_otherRecords += isWritten(record.kind) || isSuggestion ? 0 : 1;
    m_summary.changed += isSuggestion ? 1 : 0;
    noteExample(written, ImportExample::Fate::Added);
    return written;
}

void ImportMerge::update(const Record &record, const Incoming &incoming)
{
    // A file can make a record private, but not public.
    Patch patch{incoming.given | (incoming.content.isPrivate ? Field::Private : Fields()), incoming.content};
    if (!incoming.isVerbatim && isSameProject(patch.values.project, record.project))
        patch.values.project = record.project;
    // An export without private records has left out what refers to them.
    patch.fields &= ~(Field::Replaces | Field::Links)
                    | differingFields(relations::withoutUnseen(m_sql, m_tx.caller(), record), incoming.content);
    const auto saysTheSame = [&patch](const Content &version) { return patch.appliedTo(version) == version; };
    if (saysTheSame(record) || std::ranges::any_of(standingVersions(m_sql, record), saysTheSame))
        ++m_summary.known;
    else if (timeOfVersion(incoming.content) < timeOfVersion(record))
        decline(incoming, tr("The version here is newer."));
    else
        apply(record, patch, incoming);
}

void ImportMerge::updateNote(const Record &record, const Incoming &note, const Place &parent)
{
    const Patch patch =
        newInNote(m_sql, record, note, parent.refusal.isEmpty() ? std::optional(parent.uid) : std::nullopt);
    if (!patch.fields)
        ++m_summary.known;
    else if (patch.fields.testFlag(Field::Body) && timeOfVersion(note.content) < timeOfVersion(record))
        decline(note, tr("The version here is newer."));
    else
        apply(record, patch, note);
}

void ImportMerge::apply(const Record &record, const Patch &patch, const Incoming &incoming)
{
    Content content = patch.appliedTo(record);
    if (content.tags != record.tags)
        content.tags = cleanTags(record.kind, content.tags);
    if (timeOfVersion(incoming.content) > timeOfVersion(record))
        content.updatedAt = timeOfVersion(incoming.content);
    if (record.kind == Kind::Memory && memoryNameKey(content.title) != memoryNameKey(record.title)
        && tree::child(m_sql, content.parent, content.title))
        decline(incoming, tr("Its name is not available."));
    else
        change(record, content, incoming);
}

void ImportMerge::absorb(const Record &record, const Incoming &incoming)
{
    const QList<Content> versions = standingVersions(m_sql, record);
    const bool isList = !incoming.facts.isEmpty();
    Content content = record;
    for (const QString &part : isList ? incoming.facts : QStringList(incoming.content.body)) {
        const QString lines = part.trimmed();
        const auto holdsPart = [&](const Content &version) { return holdsLines(version.body, lines); };
        if (lines.isEmpty() || std::ranges::any_of(versions, holdsPart))
            continue;
        content.body += content.body.isEmpty() ? part : (isList ? u"\n"_s : u"\n\n"_s) + part;
    }
    for (const QString &tag : incoming.content.tags) {
        const auto hasTag = [&](const Content &version) {
            return std::ranges::any_of(version.tags, [&tag](const QString &own) { return tagKey(own) == tagKey(tag); });
        };
        if (std::ranges::none_of(versions, hasTag))
            content.tags << tag;
    }
    for (const auto &[key, value] : incoming.content.properties.asKeyValueRange()) {
        const auto hasKey = [&name = key](const Content &version) { return version.properties.contains(name); };
        if (std::ranges::none_of(versions, hasKey))
            content.properties.insert(key, value);
    }
    if (incoming.access != Access())
        accesses::raise(m_sql, record.id, incoming.access);
    if (content == record.content()) {
        ++m_summary.known;
        return;
    }
    content.updatedAt = m_tx.now();
    content.isPrivate |= incoming.content.isPrivate && !record.isHidden;
    change(record, content, incoming);
}

void ImportMerge::change(const Record &record, const Content &content, const Incoming &incoming)
{
    if (m_tx.isOvertaken(record)) {
        decline(incoming, tr("It was changed here during the import."));
        return;
    }
    if (const Result<> checked = checkContent(record.kind, content, differingFields(record, content)); !checked) {
        decline(incoming, checked.error().message);
        return;
    }
    if (!m_tx.caller().actor.isAutomatic()) {
        noteExample(m_tx.revise(record, content, State::Live), ImportExample::Fate::Changed);
        ++m_summary.changed;
        return;
    }
    const Result<Written> written = editRecord(m_tx, record, Patch::between(record, content));
    if (!written) {
        decline(incoming, written.error().message);
    } else if (written->suggestion != 0) {
        decline(incoming,
                tr("The person has confirmed it, so the change waits as suggestion %1.").arg(written->suggestion));
    } else if (written->record.content() == record.content()) {
        ++m_summary.known;
    } else {
        noteExample(written->record, ImportExample::Fate::Changed);
        ++m_summary.changed;
    }
    if (written)
        m_suggestions += written->unreplaced.size() + (written->suggestion != 0 ? 1 : 0);
}

void ImportMerge::noteExample(const Record &record, ImportExample::Fate fate)
{
    if (m_tx.caller().sees(record) && isWritten(record.kind))
        m_summary.noteExample(record, fate);
}

} // namespace daybook::transfer

#include "core/sync/Outbox.h"

#include "core/records/ChangeLog.h"
#include "core/records/ChangeQueries.h"
#include "core/records/RecordTable.h"
#include "core/records/Relations.h"
#include "core/records/TreeShape.h"
#include "core/sync/Settings.h"

namespace daybook::sync {
namespace {

/// A file is rewritten whole when it grows, so its size bounds the cost of a small sync.
constexpr qsizetype SegmentBytes = qsizetype{128} << 10;

class Gatherer
{
public:
    Gatherer(Connection &sql, const Task &task) : m_sql(sql), m_meter(task), m_excluded(excludedProjects(sql)) {}

    Outbox run()
    {
        m_outbox.files = ledger::files(m_sql);
        m_outbox.end = ledger::end(m_sql);
        addCandidates();
        while (!m_candidates.isEmpty()) {
            m_meter.reach(m_seen.size() - m_candidates.size(), m_seen.size());
            consider(*records::byId(m_sql, m_candidates.takeFirst()));
        }
        for (const auto &[stamp, addition] : std::as_const(m_lines))
            m_outbox.additions.append(addition);
        return m_outbox;
    }

private:
    void add(const QList<RecordId> &ids)
    {
        for (const RecordId id : ids) {
            if (!m_seen.contains(id))
                m_candidates.append(id);
            m_seen.insert(id);
        }
    }

    void addCandidates()
    {
        // What was just received is in the ledger, and needs a look only if it can have hidden or shown something.
        changelog::forEachRowAfter(m_sql, ledger::sentRevision(m_sql), [this](const changelog::LogRow &row) {
            if (row.kind == Kind::Memory || !ledger::hasLine(m_sql, row.recordUid, row.change.toRfc4122()))
                add({row.record});
        });
        for (const auto &[id, uid, access] : accesses::ofShown(m_sql)) {
            if (!ledger::hasLine(m_sql, uid, Line{.type = Line::Type::Reads, .reads = access}.item()))
                add({id});
        }
        for (const auto &[uid, toWithdraw] : ledger::queued(m_sql)) {
            const std::optional<RecordId> id = records::idOf(m_sql, uid);
            if (id)
                add({*id});
            if (id && toWithdraw)
                m_justExcluded.insert(*id);
        }
    }

    void consider(const Record &record)
    {
        if (record.state == State::Absent)
            return;
        const QList<ledger::Place> places = ledger::placesOf(m_sql, record.uid);
        QSet<QByteArray> sent;
        for (const ledger::Place &place : places)
            sent.insert(place.item);
        const QList<Revision> log = changelog::revisions(m_sql, record);
        QList<Revision> unsent = log;
        unsent.removeIf([&](const Revision &revision) { return sent.contains(revision.change.uid.toRfc4122()); });

        if (record.state == State::Purged) {
            removeAllBut(record, places, {Line::Type::Tombstone});
            if (!record.isHidden || !places.isEmpty()) // An entry's uid is a fingerprint of its text.
                share(record, unsent);
        } else if (!isLocalOnly(record, m_excluded)) {
            removeAllBut(record, places, {Line::Type::Revision, Line::Type::Reads});
            share(record, unsent);
            shareReads(record, sent);
        } else if (record.isHidden || m_justExcluded.contains(record.id) || anyEdit(unsent, Field::Project)) {
            // What other devices go on writing in a project that is excluded here is theirs, and is left alone.
            withdraw(record, places);
        }

        // Its descendants and suggestions are hidden and shown with it, and get no revision for that.
        const bool mayHideOrShow = record.isHidden || anyEdit(log, Field::Private | Field::Parent);
        if (record.kind == Kind::Memory && mayHideOrShow)
            add(tree::idsBelow(m_sql, record.uid));
        if (record.kind == Kind::Memory || mayHideOrShow)
            add(relations::sourceIds(m_sql, relations::Type::Concerns, record.uid));
    }

    void send(qint64 stamp, const Line &line) { m_lines.insert({stamp, {formatLine(line), line.version()}}); }

    static bool anyEdit(const QList<Revision> &revisions, Fields fields)
    {
        return std::ranges::any_of(revisions, [&](const Revision &revision) {
            return !revision.isFirst() && revision.patch.fields.testAnyFlags(fields);
        });
    }

    void share(const Record &record, const QList<Revision> &revisions)
    {
        for (const Revision &revision : revisions)
            send(revision.change.stamp, Line::of(record, revision));
        if (!revisions.isEmpty() && isWritten(record.kind))
            ++m_outbox.records;
    }

    void shareReads(const Record &record, const QSet<QByteArray> &sent)
    {
        if (record.kind != Kind::Memory)
            return;
        const Line line{.type = Line::Type::Reads, .record = record.uid, .reads = accesses::of(m_sql, record.id)};
        if (line.reads != Access() && !sent.contains(line.item()))
            send(Last, line);
    }

    void withdraw(const Record &record, const QList<ledger::Place> &places)
    {
        Line line{.type = Line::Type::Withdrawal, .record = record.uid, .withdrawal = QUuid::createUuid()};
        for (const ledger::Place &place : places) {
            if (place.type == Line::Type::Revision)
                line.known.append(QUuid::fromRfc4122(place.item));
        }
        if (line.known.isEmpty())
            return;
        removeAllBut(record, places, {});
        send(Last, line);
        m_outbox.withdrawals.append(line);
    }

    void removeAllBut(const Record &record, const QList<ledger::Place> &places, const QList<Line::Type> &kept)
    {
        for (const ledger::Place &place : places) {
            if (!kept.contains(place.type))
                m_outbox.removals[place.file].insert({record.uid, place.item});
        }
    }

    static constexpr qint64 Last = std::numeric_limits<qint64>::max();

    Connection &m_sql;
    ProgressMeter m_meter;
    QStringList m_excluded;
    QList<RecordId> m_candidates;
    QSet<RecordId> m_seen;
    QSet<RecordId> m_justExcluded;
    std::multimap<qint64, Outbox::Addition> m_lines; ///< By stamp.
    Outbox m_outbox;
};

qint64 versionOfFile(QByteArrayView bytes)
{
    return parseHeader(bytes.first(std::max<qsizetype>(0, bytes.indexOf('\n')))).value_or(FormatVersion);
}

/// The file without the `removed` lines. Lines that cannot be read are left for their writer, who can send them again.
QByteArray rewritten(const QByteArray &bytes, const QSet<LineKey> &removed, bool isOwn)
{
    QByteArray kept;
    int version = 1;
    for (const QByteArrayView text : splitLines(bytes)) {
        const auto line = parseLine(text);
        if (line ? !removed.contains({line->record, line->item()}) : !isOwn && !parseHeader(text)) {
            kept.append(text).append('\n');
            version = std::max(version, line ? line->version() : 1);
        }
    }
    return kept.isEmpty() ? kept : headerLine(version) + kept;
}

QByteArray remoteReadme()
{
    return "# Daybook sync\n\nDaybook keeps one memory in step across machines through this repository.\n"
           "It holds readable text, and its history keeps whatever was once pushed, so keep it private.\n";
}

} // namespace

Outbox Outbox::gather(Connection &sql, const Task &task)
{
    return Gatherer(sql, task).run();
}

Result<FileEdits> Outbox::edits(Clone &clone, const QUuid &device) const
{
    const auto isOwn = [&](const QString &path) { return Segment::at(path).value_or(Segment()).device == device; };
    Segment last{device};
    QList<RemoteFile> toRewrite;
    for (const ledger::File &file : files) {
        if (isOwn(file.path))
            last.number = std::max(last.number, Segment::at(file.path)->number);
        if (removals.contains(file.id) || (file.damagedLine != 0 && isOwn(file.path)))
            toRewrite.append(file);
    }

    FileEdits edits;
    const auto contents = clone.read(toRewrite);
    RETURN_IF_FAILED(contents);
    for (qsizetype i = 0; i < toRewrite.size(); ++i) {
        const QString &path = toRewrite[i].path;
        edits.insert(path, rewritten(contents->at(i), removals.value(files.value(path).id), isOwn(path)));
    }

    if (!additions.isEmpty() && files.contains(last.path()) && !edits.contains(last.path())) {
        const auto tail = clone.read({files.value(last.path())});
        RETURN_IF_FAILED(tail);
        edits.insert(last.path(), tail->first().endsWith('\n') ? tail->first() : tail->first() + '\n');
    }
    QByteArray *segment = additions.isEmpty() ? nullptr : &edits[last.path()];
    for (const auto &[line, version] : additions) {
        const bool isTooOld = version > 1 && !segment->isEmpty() && version > versionOfFile(*segment);
        if (segment->size() >= SegmentBytes || isTooOld) {
            ++last.number;
            segment = &edits[last.path()];
        }
        segment->append(segment->isEmpty() ? headerLine(version) + line : line);
    }

    if (!files.contains(markerPath()) || files.value(markerPath()).damagedLine != 0)
        edits.insert(markerPath(), headerLine());
    if (clone.head().isEmpty())
        edits.insert(u"README.md"_s, remoteReadme());
    return edits;
}

} // namespace daybook::sync

#include "core/sync/Outbox.h"

#include "core/records/ChangeLog.h"
#include "core/records/RecordTable.h"
#include "core/sync/Settings.h"

namespace daybook::sync {
namespace {

/// A file is rewritten whole when it grows, so its size bounds the cost of a small sync.
constexpr qsizetype SegmentBytes = qsizetype{128} << 10;

class Gatherer
{
public:
    explicit Gatherer(Connection &sql) : m_sql(sql), m_excluded(excludedProjects(sql)) {}

    Outbox run()
    {
        m_outbox.files = ledger::files(m_sql);
        m_outbox.end = ledger::end(m_sql);
        addCandidates();
        while (!m_candidates.isEmpty())
            consider(*records::byId(m_sql, m_candidates.takeFirst()));
        for (const auto &[stamp, text] : std::as_const(m_lines))
            m_outbox.additions.append(text);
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
        add(m_sql.column(R"(SELECT r.id FROM revisions v CROSS JOIN records r ON r.id = v.record
            CROSS JOIN changes c ON c.id = v.change WHERE v.id > ? AND (r.kind = ?
                OR NOT EXISTS(SELECT 1 FROM sync_lines l WHERE l.record = r.uid AND l.item = c.uid)) ORDER BY v.id)",
                         ledger::sentRevision(m_sql), Kind::Memory));
        add(m_sql.column(R"(SELECT r.id FROM accesses a CROSS JOIN records r ON r.id = a.record
            WHERE r.state = 0 AND r.hidden = 0 AND NOT EXISTS(SELECT 1 FROM sync_lines l
                WHERE l.record = r.uid AND l.item = CAST(a.count || ':' || coalesce(a.last, '') AS BLOB)))"));
        for (Rows rows =
                 m_sql.query("SELECT r.id, q.withdraw FROM sync_queue q CROSS JOIN records r ON r.uid = q.record");
             rows.next();) {
            add({rows.integer(0)});
            if (rows.integer(1) != 0)
                m_justExcluded.insert(rows.integer(0));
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

        // Its descendants are hidden and shown with it, and get no revision for that.
        if (record.kind == Kind::Memory && (record.isHidden || anyEdit(log, Field::Private | Field::Parent)))
            addDescendants(record.uid);
    }

    void addDescendants(const QUuid &parent)
    {
        add(m_sql.column(R"(WITH RECURSIVE below(id, uid) AS (SELECT id, uid FROM records WHERE parent = ?
            UNION SELECT r.id, r.uid FROM below b CROSS JOIN records r ON r.parent = b.uid) SELECT id FROM below)",
                         parent));
    }

    static bool anyEdit(const QList<Revision> &revisions, Fields fields)
    {
        return std::ranges::any_of(revisions, [&](const Revision &revision) {
            return !revision.isFirst() && revision.patch.fields.testAnyFlags(fields);
        });
    }

    void share(const Record &record, const QList<Revision> &revisions)
    {
        for (const Revision &revision : revisions)
            m_lines.insert({revision.change.stamp, formatLine(Line::of(record, revision))});
        if (!revisions.isEmpty() && record.kind != Kind::Project)
            ++m_outbox.records;
    }

    void shareReads(const Record &record, const QSet<QByteArray> &sent)
    {
        if (record.kind != Kind::Memory)
            return;
        const Line line{.type = Line::Type::Reads, .record = record.uid, .reads = accesses::of(m_sql, record.id)};
        if (line.reads != Access() && !sent.contains(line.item()))
            m_lines.insert({Last, formatLine(line)});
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
        m_lines.insert({Last, formatLine(line)});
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
    QStringList m_excluded;
    QList<RecordId> m_candidates;
    QSet<RecordId> m_seen;
    QSet<RecordId> m_justExcluded;
    std::multimap<qint64, QByteArray> m_lines; ///< By stamp.
    Outbox m_outbox;
};

/// The file without the `removed` lines. Lines that cannot be read are left for their writer, who can send them again.
QByteArray rewritten(const QByteArray &bytes, const QSet<LineKey> &removed, bool isOwn)
{
    QByteArray kept;
    for (const QByteArrayView text : splitLines(bytes)) {
        const auto line = parseLine(text);
        if (line ? !removed.contains({line->record, line->item()}) : !isOwn && !parseHeader(text))
            kept.append(text).append('\n');
    }
    return kept.isEmpty() ? kept : headerLine() + kept;
}

QByteArray remoteReadme()
{
    return "# Daybook sync\n\nDaybook keeps one memory in step across machines through this repository.\n"
           "It holds readable text, and its history keeps whatever was once pushed, so keep it private.\n";
}

} // namespace

Outbox Outbox::gather(Connection &sql)
{
    return Gatherer(sql).run();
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
    for (const QByteArray &line : additions) {
        if (segment->size() >= SegmentBytes) {
            ++last.number;
            segment = &edits[last.path()];
        }
        segment->append(segment->isEmpty() ? headerLine() + line : line);
    }

    if (!files.contains(markerPath()) || files.value(markerPath()).damagedLine != 0)
        edits.insert(markerPath(), headerLine());
    if (clone.head().isEmpty())
        edits.insert(u"README.md"_s, remoteReadme());
    return edits;
}

} // namespace daybook::sync

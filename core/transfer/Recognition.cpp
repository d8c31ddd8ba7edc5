#include "core/transfer/Recognition.h"

#include "core/history/Undo.h"
#include "core/records/ChangeLog.h"
#include "core/records/Identity.h"
#include "core/records/RecordTable.h"
#include "core/transfer/readers/Reader.h"

namespace daybook::transfer {
namespace {

/// An alias is filed as a version that the record once had, and that no real record can have: its title holds a NUL.
Content aliasVersion(const QUuid &uid)
{
    return {.title = QChar(QChar::Null) + uid.toString()};
}

} // namespace

Recognition::Match Recognition::match(const Incoming &incoming)
{
    if (incoming.kind == Kind::Entry && incoming.uid.isNull() && incoming.isDated)
        return matchEntryByText(incoming.content, incoming.uidOfText);

    Match found{.uid = uidInSource(incoming)};
    if (records::idOf(m_sql, found.uid))
        found.record = records::byUid(m_sql, found.uid);
    if (incoming.kind != Kind::Memory || (found.record && found.record->state != State::Retracted))
        return found;
    for (const RecordId id : entriesThatOnceRead(m_sql, aliasVersion(found.uid))) {
        if (std::optional<Record> record = records::byId(m_sql, id); record && record->state != State::Retracted)
            return {found.uid, std::move(record), true};
    }
    return found;
}

void Recognition::rememberAlias(const QUuid &uid, const Record &record)
{
    rememberVersion(m_sql, record.id, aliasVersion(uid));
}

Recognition::Match Recognition::matchEntryByText(const Content &entry, const QUuid &first)
{
    qint64 &ordinal = m_twinsSeen[first];
    // Most entries of a large import are new, and asking costs a fraction of looking for a whole record.
    if (ordinal == 0 && isUnheardOf(m_sql, first)) {
        ++ordinal;
        return {first, std::nullopt};
    }
    const QUuid uid = ordinal == 0 ? first : entryUid(entry, ordinal);
    if (std::optional<Record> record = records::byUid(m_sql, uid)) {
        ++ordinal;
        return {uid, std::move(record)};
    }

    // No entry began this way, or all that did are matched. One may have been edited to read this way.
    if (!m_editedTwins.contains(first)) {
        QList<RecordId> edited = entriesThatOnceRead(m_sql, entry);
        if (!edited.isEmpty()) {
            for (qint64 matched = 0; matched < ordinal; ++matched)
                edited.removeOne(records::idOf(m_sql, entryUid(entry, matched)).value_or(0));
            m_editedTwins.insert(first, edited);
        }
    }
    if (const auto edited = m_editedTwins.find(first); edited != m_editedTwins.end() && !edited->isEmpty()) {
        if (std::optional<Record> record = records::byId(m_sql, edited->takeFirst()))
            return {record->uid, std::move(record)};
    }
    ++ordinal;
    return {uid, std::nullopt};
}

QUuid Recognition::uidInSource(const Incoming &incoming)
{
    const Content &content = incoming.content;
    QUuid uid = incoming.uid;
    if (uid.isNull()) {
        const QString time =
            incoming.isDated ? QString::number(content.createdAt.time_since_epoch().count()) : QString();
        uid = derivedUid({kindName(incoming.kind), time, content.project, content.title, content.body});
    }
    if (incoming.uid.isNull() || incoming.mayHaveTwins) {
        const qint64 ordinal = m_twinsSeen[uid]++;
        return ordinal == 0 ? uid : derivedUid({u"twin"_s, uid.toString(), QString::number(ordinal)});
    }
    // A row that was copied, id and all, and then rewritten is a record of its own.
    const size_t text = qHashMulti(0, content.title, content.body);
    if (!m_textsSeen.contains(uid))
        m_textsSeen.insert(uid, text);
    return m_textsSeen.value(uid) == text ? uid : derivedUid({u"copy"_s, uid.toString(), content.title, content.body});
}

QList<Content> standingVersions(Connection &sql, const Record &record)
{
    QList<Content> versions{record};
    Content content;
    for (const Revision &revision : changelog::revisions(sql, record)) {
        content = revision.patch.appliedTo(content);
        // A first revision stands even if it was undone, since only a new import or a restore brings its record back.
        if (revision.isFirst() || !isUndone(sql, revision.change.uid))
            versions << content;
    }
    return versions;
}

} // namespace daybook::transfer

#include "core/standing/Suggestions.h"

#include "core/records/ChangeLog.h"
#include "core/records/Listing.h"
#include "core/records/RecordTable.h"

namespace daybook {
namespace {

std::optional<Record> liveByUid(Connection &sql, const Caller &caller, const QUuid &uid)
{
    auto record = records::byUid(sql, uid);
    return record && record->isLive() && isWritten(record->kind) && caller.sees(*record) ? record : std::nullopt;
}

Fields overtakenFields(const Suggestion &suggestion, const Record &record)
{
    Fields changed = differingFields(suggestion.base, record);
    changed.setFlag(Field::Body, !suggestion.wasText(record.body));
    return suggestion.proposed.fields & changed & differingFields(suggestion.proposed.values, record);
}

std::optional<WaitingSuggestion> waitingIn(Connection &sql, const Caller &caller, const Record &stored)
{
    const auto suggestion = Suggestion::in(stored);
    const auto record = suggestion ? liveByUid(sql, caller, stored.parent) : std::nullopt;
    if (!suggestion || !record)
        return std::nullopt;
    WaitingSuggestion waiting{.number = stored.number,
                              .suggestion = *suggestion,
                              .change = changelog::revisions(sql, stored).value(0).change,
                              .record = *record,
                              .mention = mentionOf(sql, *record),
                              .overtaken = overtakenFields(*suggestion, *record)};
    if (suggestion->type != Suggestion::Type::Replace)
        return waiting;
    const auto successor = liveByUid(sql, caller, suggestion->successor);
    if (!successor)
        return std::nullopt;
    waiting.successor = mentionOf(sql, *successor);
    return waiting;
}

Result<Record> storedSuggestion(Transaction &tx, qint64 number)
{
    if (tx.caller().actor.isAutomatic())
        return Error{ErrorCode::Invalid, tr("Only the person can settle a suggestion.")};
    const auto stored = records::byNumber(tx.sql(), Kind::Other, number);
    if (stored && stored->isLive() && stored->otherKind == Suggestion::KindName && tx.caller().sees(*stored))
        return *stored;
    return Error{ErrorCode::NotFound,
                 tr("Suggestion %1 not found. `daybook suggestions` lists those that wait.").arg(number)};
}

/// What was suggested for a title or a text that has changed since, to go below the text.
QString textBeside(const WaitingSuggestion &waiting)
{
    const Suggestion &suggestion = waiting.suggestion;
    QStringList parts;
    if (waiting.overtaken.testFlag(Field::Title))
        parts << u"Suggested title: %1"_s.arg(suggestion.proposed.values.title);
    if (waiting.overtaken.testFlag(Field::Body)) {
        const QString &text = suggestion.proposed.values.body;
        const bool onlyAppends = suggestion.wasText(QStringView(text).left(suggestion.baseLength))
                                 && text.mid(suggestion.baseLength).startsWith(u'\n');
        parts << (onlyAppends ? text.mid(suggestion.baseLength).trimmed() : u"Suggested text:\n\n"_s + text);
    }
    return parts.join(u"\n\n");
}

/// The suggested edit on top of the record as it stands. Sets merge by element, as between two machines.
Patch rebased(const WaitingSuggestion &waiting)
{
    const Suggestion &suggestion = waiting.suggestion;
    const QUuid first = QUuid::createUuid();
    const auto revision = [&first](const Patch &patch, bool isFirst) {
        return Revision{.change = {.uid = isFirst ? first : QUuid::createUuid()},
                        .parents = isFirst ? QList<QUuid>() : QList{first},
                        .patch = patch};
    };
    const Fields fields = suggestion.proposed.fields;
    const Version merged =
        foldRevisions({revision({fields, suggestion.base}, true), revision({fields, waiting.record}, false),
                       revision(suggestion.proposed, false)});
    Patch patch{fields & ~(waiting.overtaken & (Field::Title | Field::Body)), merged.content};
    if (const QString beside = textBeside(waiting); !beside.isEmpty())
        patch.set(&Content::body, (patch.appliedTo(waiting.record).body + u"\n\n"_s + beside).trimmed());
    return patch;
}

Result<> carryOut(Transaction &tx, const WaitingSuggestion &waiting)
{
    if (waiting.suggestion.type == Suggestion::Type::Remove) {
        RETURN_IF_FAILED(trashRecords(tx, {waiting.record.id}));
    } else if (waiting.successor) {
        const Record successor = records::byId(tx.sql(), waiting.successor->id).value();
        RETURN_IF_FAILED(
            editRecord(tx, successor, Patch().set(&Content::replaces, successor.replaces + QList{waiting.record.uid})));
    } else {
        RETURN_IF_FAILED(editRecord(tx, waiting.record, rebased(waiting)));
    }
    return {};
}

void settleSuggestion(Transaction &tx, RecordId id)
{
    const Record stored = records::byId(tx.sql(), id).value();
    tx.revise(stored, stored, State::Trashed);
}

} // namespace

Result<Page<WaitingSuggestion>> Suggestions::list(Slice slice) const
{
    return m_store.read([&](Connection &sql) -> Result<Page<WaitingSuggestion>> {
        Page<WaitingSuggestion> page;
        for (const Record &stored : listing::ofOtherKind(sql, m_caller, Suggestion::KindName)) {
            if (auto waiting = waitingIn(sql, m_caller, stored);
                waiting && page.total++ >= slice.offset && page.items.size() < slice.limit)
                page.items.append(std::move(*waiting));
        }
        return page;
    });
}

Result<AcceptedSuggestion> Suggestions::accept(qint64 number)
{
    return m_store.write(m_caller, Action::Edit, [&](Transaction &tx) -> Result<AcceptedSuggestion> {
        const Result<Record> stored = storedSuggestion(tx, number);
        RETURN_IF_FAILED(stored);
        const auto waiting = waitingIn(tx.sql(), m_caller, *stored);
        if (!waiting) {
            return Error{
                ErrorCode::Conflict,
                tr("A record that suggestion %1 is about is not here. Restore it from the trash first.").arg(number)};
        }
        RETURN_IF_FAILED(carryOut(tx, *waiting));
        settleSuggestion(tx, stored->id);
        return AcceptedSuggestion{tx.change(), waiting->overtaken.testAnyFlags(Field::Title | Field::Body)};
    });
}

Result<Changed> Suggestions::dismiss(qint64 number)
{
    return m_store.write(m_caller, Action::Remove, [&](Transaction &tx) -> Result<Changed> {
        const Result<Record> stored = storedSuggestion(tx, number);
        RETURN_IF_FAILED(stored);
        settleSuggestion(tx, stored->id);
        return Changed{tx.change(), 1};
    });
}

} // namespace daybook

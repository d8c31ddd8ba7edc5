#include "core/history/Draft.h"

#include "core/base/Sequences.h"
#include "core/base/Text.h"
#include "core/history/Trash.h"
#include "core/records/Identity.h"
#include "core/records/Lookup.h"
#include "core/records/RecordTable.h"

namespace daybook {

Fields Draft::clashesWith(const Content &stored) const
{
    Fields both = differingFields(base, typed) & differingFields(base, stored) & differingFields(typed, stored);
    if (both.testFlag(Field::Body) && sequences::mergeLines(base.body, typed.body, stored.body))
        both.setFlag(Field::Body, false);
    return both & ~(Field::Tags | Field::Files);
}

Content Draft::onTopOf(const Content &stored) const
{
    Content merged = Patch::between(base, typed).appliedTo(stored);
    merged.body = sequences::mergeLines(base.body, typed.body, stored.body).value_or(typed.body);
    for (const auto list : {&Content::tags, &Content::files}) {
        if (typed.*list == base.*list)
            continue;
        for (const QString &element : base.*list + stored.*list) {
            if (!(stored.*list).contains(element))
                (merged.*list).removeAll(element);
            else if (!(base.*list).contains(element) && !(merged.*list).contains(element))
                (merged.*list).append(element);
        }
    }
    return merged;
}

Content Draft::titled() const
{
    Content content = typed;
    if (content.title.trimmed().isEmpty())
        content.title = isNew ? oneLine(content.body.trimmed().section(u'\n', 0, 0), 80) : base.title;
    return content;
}

Result<SavedDraft> saveDraft(Store &store, const Caller &caller, const Draft &draft)
{
    if (draft.isNew) {
        const auto added = Records(store, caller).add(draft.kind, draft.titled());
        RETURN_IF_FAILED(added);
        return SavedDraft{added->record, true, false, added->change};
    }
    const auto found = recordOfDraft(store, caller, draft);
    RETURN_IF_FAILED(found);
    if (!found->hasText())
        return SavedDraft{*found};
    const bool wasInTrash = !found->isLive();
    if (wasInTrash)
        RETURN_IF_FAILED(Trash(store, caller).restore({found->id}));

    auto saved = saveDraftOfLive(store, caller, draft);
    if (saved)
        saved->wasInTrash = wasInTrash;
    return saved;
}

Result<SavedDraft> saveDraftOfLive(Store &store, const Caller &caller, const Draft &draft)
{
    return store.write(caller, Action::Edit, [&](Transaction &tx) -> Result<SavedDraft> {
        const auto record = liveRecord(tx.sql(), caller, records::byUid(tx.sql(), draft.key).value_or(Record()).id);
        RETURN_IF_FAILED(record);
        if (draft.clashesWith(*record))
            return SavedDraft{*record};
        const Draft titled{.base = draft.base, .typed = draft.titled()};
        const auto written = editRecord(tx, *record, Patch::between(*record, titled.onTopOf(*record)));
        RETURN_IF_FAILED(written);
        return SavedDraft{written->record, true, false, written->change};
    });
}

Result<Record> recordOfDraft(Store &store, const Caller &caller, const Draft &draft)
{
    return Lookup(store, caller).inAnyState(draft.isNew ? entryUid(draft.titled()) : draft.key);
}

} // namespace daybook

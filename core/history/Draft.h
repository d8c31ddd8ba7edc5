#pragma once

#include "core/records/Records.h"

namespace daybook {

/// Typing that the store does not have yet.
struct Draft
{
    QUuid key; ///< The record's uid, or a random one if the record is new.
    Kind kind = Kind::Entry;
    bool isNew = false;
    Content base; ///< What the record said before the typing.
    Content typed;

    /// The fields that were changed both here and in the store, in ways that do not merge. Different lines of the text
    /// do, and so do tags and files.
    Fields clashesWith(const Content &stored) const;
    /// What the store says with the typing merged in. A field that clashes is as typed.
    Content onTopOf(const Content &stored) const;
    /// The typing with a title, which someone who starts with the text may never give.
    Content titled() const;
};

struct SavedDraft
{
    Record record;        ///< As the store has it now.
    bool isSaved = false; ///< False if the draft clashes with the record, or the record has no text any more.
    bool wasInTrash = false;
    ChangeId change = 0;
};

/// Adds the record, or changes the fields that were typed in. A record in the trash is brought back first. It never
/// overwrites a field that someone else changed too.
Result<SavedDraft> saveDraft(Store &store, const Caller &caller, const Draft &draft);

/// The same for a record that has to be live. `isSaved` is false only if the draft clashes with it.
Result<SavedDraft> saveDraftOfLive(Store &store, const Caller &caller, const Draft &draft);

/// The record that saving the draft gave or would change, in any state.
Result<Record> recordOfDraft(Store &store, const Caller &caller, const Draft &draft);

} // namespace daybook

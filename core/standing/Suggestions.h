#pragma once

#include "core/records/Records.h"
#include "core/records/Suggestion.h"
#include "core/standing/Standing.h"

namespace daybook {

/// A suggestion that waits for the person.
struct WaitingSuggestion
{
    qint64 number = 0;
    Suggestion suggestion;
    Change change; ///< Who made it, and when.
    Record record; ///< As it stands now.
    Mention mention;
    std::optional<Mention> successor;
    /// The proposed fields that have changed in the record since, to something else.
    Fields overtaken;
};

struct AcceptedSuggestion
{
    ChangeId change = 0;
    /// The title or the text had changed since, so the suggested one was put below the text.
    bool keptBoth = false;
};

/// What agents wanted to do to confirmed records. Only the person can settle that, which moves the suggestion to the
/// trash in the same change, so one undo takes all of it back.
class Suggestions
{
public:
    Suggestions(Store &store, Caller caller) : m_store(store), m_caller(std::move(caller)) {}

    /// Oldest first. Those about a record in the trash wait unlisted.
    Result<Page<WaitingSuggestion>> list(Slice slice) const;
    /// The record stays confirmed, and nothing that it says is lost to a suggestion that did not know of it.
    Result<AcceptedSuggestion> accept(qint64 number);
    Result<Changed> dismiss(qint64 number);

private:
    Store &m_store;
    Caller m_caller;
};

} // namespace daybook

#pragma once

#include "core/records/Rules.h"
#include "core/records/Store.h"

namespace daybook {

/// Two devices wrote one field at once, or each made a memory of the same name. One value is in use, and the other
/// waits here until the person has looked at both.
struct Conflict
{
    struct Side
    {
        Change change; ///< Who wrote it, and when.
        QString text;  ///< The value as a person reads it: tags joined by commas, a parent as its position.
        bool isFromThisDevice = false; ///< A store that is restored or copied goes on as another device.
    };

    qint64 id = 0;
    Record record; ///< As it stands now.
    Field field = Field::Body;
    Side current;
    Side other;
    QString label; ///< The fullLabel() of `record`, which has a memory's path.

    /// "Title", "Text", "Tags" and so on.
    QString fieldLabel() const;
    /// "This computer" or "Another computer". Empty if this device wrote neither side, since one of them may then be
    /// what this computer wrote before a restore.
    QString origin(const Side &side) const;
    /// Whether Choice::KeepBoth applies: to a title or a text.
    bool canKeepBoth() const;
};

/// Sets those of `fields` that can hold two values to that of `first` followed by that of `second`.
Patch keepingBoth(Kind kind, Fields fields, const Content &first, const Content &second);

/// The conflicts that are not settled yet, in live records that the caller may see.
class Conflicts
{
public:
    enum class Choice { KeepCurrent, UseOther, KeepBoth };

    Conflicts(Store &store, Caller caller) : m_store(store), m_caller(std::move(caller)) {}

    Result<qint64> count() const;
    /// Newest first.
    Result<Page<Conflict>> list(Slice slice) const;
    /// Settles it on every device, as one change. Both values stay in the history.
    Result<Changed> settle(qint64 id, Choice choice);

private:
    Store &m_store;
    Caller m_caller;
};

} // namespace daybook

#pragma once

#include "core/base/Page.h"
#include "core/base/Strings.h"
#include "core/time/Clock.h"

#include <QFlags>
#include <QUuid>

#include <optional>

namespace daybook {

/// A record's row in this store. Another store knows the record only by its uid.
using RecordId = qint64;
/// A change's number in this store, as `undo` takes it. Zero means that nothing changed.
using ChangeId = qint64;
/// Orders records by kind, then time, then arrival. It is the cursor for paging, and the row in the search index.
using SortKey = qint64;

// The numbers of Kind and State are part of the store's format.

enum class Kind {
    Entry = 0,
    Memory = 1,
    Note = 2,
    Project = 3, ///< Names a git repository: `title` is the project and `body` tells which. See ProjectRecords.
};

enum class State {
    Live = 0,
    Trashed = 1,
    Retracted = 2, ///< In the trash because its addition was undone, so an import may add it afresh.
    Purged = 3,    ///< A tombstone without text, for good.
    Absent = 4,    ///< Known by its uid only: withdrawn by another device, or its first revision has not arrived.
};

constexpr bool isInTrash(State state)
{
    return state == State::Trashed || state == State::Retracted;
}

/// What a record says. All kinds share these fields, and each field merges on its own.
struct Content
{
    Instant createdAt{}; ///< For an entry, its date, in whole seconds.
    std::optional<Instant> updatedAt;
    QString project; ///< Empty for none.
    QString title;   ///< A memory's name. A note has none.
    QString body;
    QStringList tags;
    QString author; ///< Memories only.
    QUuid parent;   ///< Memories only. Null is the root.
    bool isPrivate = false;
    bool isPinned = false;

    bool operator==(const Content &) const = default;
};

enum class Field {
    CreatedAt = 1 << 0,
    UpdatedAt = 1 << 1,
    Project = 1 << 2,
    Title = 1 << 3,
    Body = 1 << 4,
    Tags = 1 << 5,
    Author = 1 << 6,
    Parent = 1 << 7,
    Private = 1 << 8,
    Pinned = 1 << 9,
};
Q_DECLARE_FLAGS(Fields, Field)
Q_DECLARE_OPERATORS_FOR_FLAGS(Fields)

/// Calls `visit(field, name, member)` for each field. The names are those of the log and of exported files.
template <typename Visitor>
void forEachField(const Visitor &visit)
{
    visit(Field::CreatedAt, "created_at", &Content::createdAt);
    visit(Field::UpdatedAt, "updated_at", &Content::updatedAt);
    visit(Field::Project, "project", &Content::project);
    visit(Field::Title, "title", &Content::title);
    visit(Field::Body, "body", &Content::body);
    visit(Field::Tags, "tags", &Content::tags);
    visit(Field::Author, "author", &Content::author);
    visit(Field::Parent, "parent", &Content::parent);
    visit(Field::Private, "private", &Content::isPrivate);
    visit(Field::Pinned, "pinned", &Content::isPinned);
}

Fields differingFields(const Content &a, const Content &b);

/// New values for some fields: `Patch().set(&Content::title, title)`.
struct Patch
{
    Fields fields;
    Content values;

    /// The patch that turns `from` into `to`.
    static Patch between(const Content &from, const Content &to) { return {differingFields(from, to), to}; }

    template <typename T>
    Patch &set(T Content::*target, const std::type_identity_t<T> &value)
    {
        values.*target = value;
        forEachField([&](Field field, const char *, auto member) {
            if constexpr (std::is_same_v<decltype(member), T Content::*>)
                fields |= member == target ? Fields(field) : Fields();
        });
        return *this;
    }

    /// Sets the field only if there is a value.
    template <typename T>
    Patch &setIfGiven(T Content::*target, const std::optional<T> &value)
    {
        return value ? set(target, *value) : *this;
    }

    Content appliedTo(Content content) const;
};

/// An entry, a memory or a note as it stands now.
struct Record : Content
{
    RecordId id = 0;
    QUuid uid;
    Kind kind = Kind::Entry;
    qint64 number = 0; ///< The lasting id that people and agents use, counted per kind.
    State state = State::Live;
    bool isHidden = false; ///< Private itself, or below a private memory.
    SortKey key = 0;
    ChangeId lastChange = 0;

    const Content &content() const { return *this; }
    Content &content() { return *this; }
    bool isLive() const { return state == State::Live; }
    /// Whether there is anything to show of it: it is live or in the trash, and neither purged nor withdrawn.
    bool hasText() const { return isLive() || isInTrash(state); }
    /// The title, or a note's text.
    const QString &label() const { return kind == Kind::Note ? body : title; }
};

/// "entry", "memory", "note" or "project", as files and JSON output spell them.
QString kindName(Kind kind);
std::optional<Kind> kindNamed(QStringView name);

/// The lowest key that a record of this kind and time can have.
SortKey firstKeyAt(Kind kind, Instant time);

/// Both ends are included.
struct KeyRange
{
    SortKey first = 0;
    SortKey last = 0;
};
KeyRange keysOf(Kind kind, const TimeRange &range = {});
Kind kindOfKey(SortKey key);
/// The record's time, in whole seconds.
Instant timeOfKey(SortKey key);

} // namespace daybook

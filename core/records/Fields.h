#pragma once

#include "core/base/Limits.h"
#include "core/records/Kind.h"
#include "core/time/Clock.h"

#include <QMap>
#include <QStringList>
#include <QUuid>

#include <tuple>

/// The fields of a record, each declared once. Storage, the log, JSON, sync, merging, undo, limits and the search index
/// all follow from this file.
namespace daybook {

/// The members of a JSON object, each value as its JSON text.
using Members = QMap<QString, QByteArray>;

/// The values of Content::status, besides none.
constexpr auto OpenStatus = "open"_L1;
constexpr auto DoneStatus = "done"_L1;

/// What a record says. All kinds share these fields, and each field merges on its own.
struct Content
{
    Instant createdAt{}; ///< For an entry, its date, in whole seconds.
    std::optional<Instant> updatedAt;
    QString project; ///< Empty for none.
    QString title;   ///< A memory's name. A note has none.
    QString body;
    QStringList tags;
    QString author;
    QUuid parent; ///< Null is the root.
    bool isPrivate = false;
    bool isPinned = false;
    QList<QUuid> replaces; ///< Earlier entries that this one makes outdated.
    QStringList files;     ///< Relative to the repository's root, with `/`.
    QString branch;
    QString commit;
    QString status;
    bool isConfirmed = false; ///< The person vouches for it.
    QString source;
    Members properties; ///< Other keys and values that came with an import.
    Members links;      ///< The uid that each `[[name]]` in its text meant when it was written.
    Members unknown;    ///< Fields that a later Daybook wrote.

    bool operator==(const Content &) const = default;
};

/// The numbers are not stored.
enum class Field {
    Unknown = 1 << 0, ///< Content::unknown. It has no FieldSpec, since each of its members is a field by itself.
    CreatedAt = 1 << 1,
    UpdatedAt = 1 << 2,
    Project = 1 << 3,
    Title = 1 << 4,
    Body = 1 << 5,
    Tags = 1 << 6,
    Author = 1 << 7,
    Parent = 1 << 8,
    Private = 1 << 9,
    Pinned = 1 << 10,
    Replaces = 1 << 11,
    Files = 1 << 12,
    Branch = 1 << 13,
    Commit = 1 << 14,
    Status = 1 << 15,
    Confirmed = 1 << 16,
    Source = 1 << 17,
    Properties = 1 << 18,
    Links = 1 << 19,
};
Q_DECLARE_FLAGS(Fields, Field)
Q_DECLARE_OPERATORS_FOR_FLAGS(Fields)

/// The fields of the first formats. They have columns of their own, and every Daybook knows them.
constexpr Fields OriginalFields = Field::CreatedAt | Field::UpdatedAt | Field::Project | Field::Title | Field::Body
                                  | Field::Tags | Field::Author | Field::Parent | Field::Private | Field::Pinned;

/// What becomes of two writes of a field that did not know of each other.
enum class Merging {
    LaterAndFlagged, ///< The later is used, and the other waits as a conflict.
    Later,
    ByElement, ///< For lists and Members: what each added or removed counts.
};

enum class OnKinds { Entries = 1, Memories = 2, Notes = 4, EntriesAndMemories = 3, EntriesAndNotes = 5, All = 7 };

struct FieldTraits
{
    const char *name;  ///< In the log and in JSON.
    const char *label; ///< For people.
    OnKinds kinds = OnKinds::All;
    qsizetype limit = limits::NameCharacters; ///< Characters of a text, or elements of a list.
    Merging merging = Merging::LaterAndFlagged;
    bool isSearched = false;
    bool isPersonsOnly = false; ///< No agent may set it.

    constexpr bool isOn(Kind kind) const { return isWritten(kind) && (int(kinds) & (1 << int(kind))) != 0; }
};

template <typename T>
struct FieldSpec : FieldTraits
{
    constexpr FieldSpec(Field id, T Content::*value, FieldTraits traits) : FieldTraits(traits), field(id), member(value)
    {
    }

    Field field;
    T Content::*member;
};

// clang-format off
inline constexpr std::tuple FieldSpecs{
    FieldSpec(Field::CreatedAt, &Content::createdAt, {.name = "created_at", .label = QT_TRANSLATE_NOOP("daybook", "Date")}),
    FieldSpec(Field::UpdatedAt, &Content::updatedAt, {.name = "updated_at", .label = QT_TRANSLATE_NOOP("daybook", "Edited"),
        .merging = Merging::Later}),
    FieldSpec(Field::Project, &Content::project, {.name = "project", .label = QT_TRANSLATE_NOOP("daybook", "Project")}),
    FieldSpec(Field::Title, &Content::title, {.name = "title", .label = QT_TRANSLATE_NOOP("daybook", "Title"),
        .kinds = OnKinds::EntriesAndMemories, .isSearched = true}),
    FieldSpec(Field::Body, &Content::body, {.name = "body", .label = QT_TRANSLATE_NOOP("daybook", "Text"),
        .limit = limits::BodyBytes, .isSearched = true}),
    FieldSpec(Field::Tags, &Content::tags, {.name = "tags", .label = QT_TRANSLATE_NOOP("daybook", "Tags"),
        .limit = limits::TagsPerRecord, .merging = Merging::ByElement, .isSearched = true}),
    FieldSpec(Field::Author, &Content::author, {.name = "author", .label = QT_TRANSLATE_NOOP("daybook", "Author"),
        .kinds = OnKinds::Memories}),
    FieldSpec(Field::Parent, &Content::parent, {.name = "parent", .label = QT_TRANSLATE_NOOP("daybook", "Inside"),
        .kinds = OnKinds::Memories}),
    FieldSpec(Field::Private, &Content::isPrivate, {.name = "private", .label = QT_TRANSLATE_NOOP("daybook", "Private"),
        .merging = Merging::Later, .isPersonsOnly = true}),
    FieldSpec(Field::Pinned, &Content::isPinned, {.name = "pinned", .label = QT_TRANSLATE_NOOP("daybook", "Pinned"),
        .merging = Merging::Later}),
    FieldSpec(Field::Replaces, &Content::replaces, {.name = "replaces", .label = QT_TRANSLATE_NOOP("daybook", "Replaces"),
        .kinds = OnKinds::Entries, .limit = limits::ReplacedPerEntry, .merging = Merging::ByElement}),
    FieldSpec(Field::Files, &Content::files, {.name = "files", .label = QT_TRANSLATE_NOOP("daybook", "Files"),
        .kinds = OnKinds::EntriesAndMemories, .limit = limits::FilesPerRecord, .merging = Merging::ByElement}),
    FieldSpec(Field::Branch, &Content::branch, {.name = "branch", .label = QT_TRANSLATE_NOOP("daybook", "Branch"),
        .kinds = OnKinds::Entries, .merging = Merging::Later}),
    FieldSpec(Field::Commit, &Content::commit, {.name = "commit", .label = QT_TRANSLATE_NOOP("daybook", "Commit"),
        .kinds = OnKinds::Entries, .merging = Merging::Later}),
    FieldSpec(Field::Status, &Content::status, {.name = "status", .label = QT_TRANSLATE_NOOP("daybook", "Status"),
        .kinds = OnKinds::EntriesAndNotes, .merging = Merging::Later}),
    FieldSpec(Field::Confirmed, &Content::isConfirmed, {.name = "confirmed", .label = QT_TRANSLATE_NOOP("daybook", "Confirmed"),
        .merging = Merging::Later, .isPersonsOnly = true}),
    FieldSpec(Field::Source, &Content::source, {.name = "source", .label = QT_TRANSLATE_NOOP("daybook", "Source"),
        .kinds = OnKinds::Entries, .merging = Merging::Later}),
    FieldSpec(Field::Properties, &Content::properties, {.name = "properties", .label = QT_TRANSLATE_NOOP("daybook", "Properties"),
        .kinds = OnKinds::EntriesAndMemories, .limit = limits::PropertiesPerRecord, .merging = Merging::ByElement,
        .isSearched = true}),
    FieldSpec(Field::Links, &Content::links, {.name = "links", .label = QT_TRANSLATE_NOOP("daybook", "Links"),
        .limit = limits::LinksPerRecord, .merging = Merging::ByElement}),
};
// clang-format on

/// Calls `visit` with each FieldSpec.
template <typename Visitor>
constexpr void forEachField(const Visitor &visit)
{
    std::apply([&visit](const auto &...spec) { (visit(spec), ...); }, FieldSpecs);
}

/// The fields whose FieldTraits meet a condition.
template <typename Condition>
constexpr Fields fieldsWhere(const Condition &holds)
{
    Fields fields;
    forEachField([&](const auto &spec) { fields.setFlag(spec.field, holds(spec)); });
    return fields;
}

constexpr Fields SearchedFields = fieldsWhere([](const FieldTraits &field) { return field.isSearched; });
constexpr Fields PersonsFields = fieldsWhere([](const FieldTraits &field) { return field.isPersonsOnly; });

/// The fields that records of a kind have.
constexpr Fields fieldsOn(Kind kind)
{
    return fieldsWhere([kind](const FieldTraits &field) { return field.isOn(kind); });
}

} // namespace daybook

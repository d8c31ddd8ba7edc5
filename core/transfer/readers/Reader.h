#pragma once

#include "core/records/Accesses.h"
#include "core/transfer/Import.h"
#include "core/transfer/text/JsonStream.h"

namespace daybook::transfer {

class KnownNotes;

/// One record as its source has it.
struct Incoming
{
    QString where; ///< For the report, should it be skipped.
    Kind kind = Kind::Entry;
    QString otherKind; ///< As in Record.
    /// A memory's parent is the `uid` of another incoming memory.
    Content content;
    bool isDated = true;
    /// It comes from a store, so its tags are not tidied and an entry may lack a title, as in an adopted journal.
    bool isVerbatim = false;

    /// What the record is known by the next time. An entry or a note may go without, and is then known by its text.
    QUuid uid;
    /// The uid comes from the record's text, so a second record with the same one is a twin and not a repetition.
    bool mayHaveTwins = false;
    /// The fields that the source speaks for, and that a later version of it may therefore change.
    Fields given = Field::Title | Field::Body | Field::Tags | Field::Project;
    /// The lines of a body that only ever grows.
    QStringList facts;
    /// Only of a Markdown note: what to call its folder, should another source have a note of the same name.
    QString origin;

    qint64 number = 0;
    Access access;

    // From admit().
    Result<> admission;
    QUuid uidOfText; ///< Of an entry: its entryUid().

    void setDate(std::optional<Instant> time);
    /// Takes a missing title from the body, and moves one that is too long there.
    void fitTitle();
    /// Moves the tags that are past a limit into the property `key`.
    void fitTags(const QString &key = u"more_tags"_s);
    /// Does nothing with a value that is null or empty.
    void setProperty(const QString &key, const Json &value);
};

/// Where a reader puts what it finds. Members throw StorageFailure, which ends the import.
class RecordSink
{
public:
    virtual ~RecordSink() = default;
    virtual void add(Incoming record) = 0;
    virtual void skip(const QString &where, const QString &reason) = 0;
    /// A sentence for the summary, about the source as a whole.
    virtual void remark(const QString &sentence) = 0;

    /// Skips the record if there is a `fault`.
    void addUnless(const QString &fault, Incoming record);
};

/// What is being imported: a text file, a database, a zip file or a folder.
struct Source
{
    QString path; ///< Empty for bytes.
    const Clock &clock;
    const ImportOptions &options;
    TextFile *text = nullptr;
    JsonOutline outline; ///< Of a text that starts like JSON.
    Connection *database = nullptr;
    bool isFolder = false;
    QString zip;                       ///< The path of one, which for bytes is a temporary file.
    const KnownNotes *notes = nullptr; ///< For the Markdown readers.

    /// How far the reader is. While `total` is zero, the position in `text` stands for it.
    qint64 done = 0;
    qint64 total = 0;

    bool hasMember(std::string_view key) const { return findMember(outline.members, key) != nullptr; }
};

/// One format. It knows nothing of the store.
struct Reader
{
    const char *name;
    bool (*recognises)(const Source &source);
    /// An error means that the source as a whole cannot be read, and undoes what the sink was given.
    Result<> (*read)(Source &source, RecordSink &sink);
};

} // namespace daybook::transfer

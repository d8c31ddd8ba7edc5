#pragma once

#include "core/platform/FileLock.h"
#include "core/records/Record.h"

#include <QSet>

#include <functional>

namespace daybook {

/// Who is told something: a conversation, or one of its subagents.
struct Audience
{
    QString conversation; ///< The client's session id.
    QString agent;        ///< Empty for the conversation itself.
};

/// Why a conversation came to see something.
enum class Occasion {
    Brief,
    Handoff, ///< It has no record.
    Prompt,
    File,
    Failure,
    Tool,
    Command,    ///< The agent ran `daybook`, or the user typed a slash command.
    Compaction, ///< No telling: what came before it is forgotten.
};

/// As JSON and the files spell it, such as `brief`.
QString occasionName(Occasion occasion);

/// One line of a receipt. It names its record, and holds none of that one's text.
struct Telling
{
    Instant time{};
    Occasion occasion = Occasion::Brief;
    RecordId record = 0;
    QUuid uid;
    QString agent;
    QString detail; ///< The file's path, the tool's or command's name, or the conversation that handed off.
};

struct ReceiptFile
{
    QString conversation; ///< Empty if there is no such receipt.
    QString client;
    QString project;
    Instant started{};
    bool isCut = false; ///< Its oldest lines were dropped.
    QList<Telling> tellings;
    QString branch; ///< At its start.

    /// The records that an agent still has in its context.
    QSet<RecordId> toldTo(const QString &agent) const;
    /// Of the conversation itself. Zero if it had none.
    Instant lastCompaction() const;
};

/// What each conversation on one store was told, as a small file in paths::stateFolder(). They are not in the store, so
/// they never travel, and a hook or a reading tool need not wait for its lock.
class ReceiptFiles
{
public:
    static constexpr qsizetype MostLines = 1'000;
    static constexpr qsizetype MostConversations = 500;
    static constexpr qsizetype FieldLength = 200; ///< Of an id or a detail, which is one line.
    static constexpr auto KeptFor = 90 * 24h;

    explicit ReceiptFiles(const QString &storePath);

    /// Safe as a file's name, whatever the id holds.
    static QString keyOf(const QString &conversation);

    ReceiptFile get(const QString &conversation) const;
    /// Without their tellings, each with the time of its last.
    QList<std::pair<ReceiptFile, Instant>> headings() const;

    /// Starts the receipt if there is none, and notes whose it is.
    Result<> begin(const QString &conversation, const QString &client, const QString &project, Instant now,
                   const QString &branch = {}) const;
    /// Adds a line for each record, or one line if the occasion has none. What it says already is not repeated.
    Result<> add(const Audience &audience, Occasion occasion, const QString &detail, const QList<Record> &records,
                 Instant now) const;
    /// Adds only the records that are untold, and returns those. Of hooks that run side by side, one gets each record.
    Result<QSet<RecordId>> claim(const Audience &audience, Occasion occasion, const QString &detail,
                                 const QList<Record> &records, Instant now) const;

    /// Notes who is about to make a tool call, for the server, which learns only the call's id. For a client whose
    /// calls have none, the mark of its process stands in.
    Result<> expectCall(const QString &callId, const Audience &audience) const;
    std::optional<Audience> callerOf(const QString &callId) const;

    /// Removes every line about these records.
    Result<> forget(const QSet<QUuid> &records) const;
    /// Deletes those that are too old, or too many.
    void prune(Instant now) const;

private:
    QString pathOf(const QString &conversation) const;
    Result<FileLock> lock() const;
    Result<> update(const QString &conversation, Instant now, const std::function<void(ReceiptFile &)> &change) const;

    QString m_folder;
};

} // namespace daybook

#pragma once

#include "core/receipts/ReceiptFiles.h"

#include <optional>

namespace daybook {

/// An item of the client's task list.
struct Todo
{
    QString id;                 ///< Empty where the client sends the whole list each time.
    QString text;               ///< Empty if only its state changed.
    std::optional<bool> isOpen; ///< Nothing if only its text changed.
};

/// What happened in a conversation, in no client's terms. A reader for each client makes these.
struct HookEvent
{
    enum class Type {
        Other,
        Start,
        SubagentStart,
        Prompt,
        OwnToolCall, ///< One of Daybook's tools is about to be called.
        FileRead,
        FileEdit,
        CommandRun,
        TodoChange,
        EntrySave,
        Answer,
        Compaction, ///< Before it. A Start follows.
        End,
    };
    /// Of a Start or an End.
    enum class Cause { Other, Resume, Clear, Compaction };

    Type type = Type::Other;
    Cause cause = Cause::Other;
    QString name;   ///< What the client calls it.
    QString client; ///< As people call it.
    Audience audience;
    QString folder;
    QString transcript; ///< The file in which the client keeps the conversation.

    /// The user's own words, the answer, the command, or the saved entry. Empty for a prompt that the client made up.
    QString text;
    QString slashCommand; ///< Without its slash. `text` is what followed it.
    QStringList paths;    ///< Absolute. One for a read.
    QString tool;
    QString callId; ///< Empty if the client gives its calls none.

    bool hasFailed = false;
    QString output;
    std::optional<std::chrono::milliseconds> duration;

    QList<Todo> todos;
    bool isWholeList = false;
};

/// What to answer, which is mostly nothing.
struct HookReply
{
    QString context; ///< For the model.
    QString warning; ///< For the person.
    bool allowsTool = false;
};

} // namespace daybook

#pragma once

#include "app/cli/Command.h"
#include "app/cli/Terminal.h"

namespace daybook::cli {

/// A record's kind, id, global id and fields, as --json prints them.
Json recordJson(const Record &record);

/// `[42] Title` or the like, then a line with the time, project, tags and flags.
QString recordHeading(const Record &record, const Clock &clock);

/// `entry 42: LABEL`.
QString recordName(const Record &record, const QString &label);

/// A change's id, time and actor.
Json changeJson(const Change &change);
/// `2024-01-15 14:30:00, Claude Code`.
QString whenAndWho(const Change &change, const Clock &clock);

/// Every line moved to the right.
QString indented(const QString &text);

/// Prints a list as lines of text or as a JSON array.
template <typename T, typename ToText, typename ToJson>
void printList(const Context &context, const QList<T> &items, const ToText &toText, const ToJson &toJson)
{
    Json array = Json::array();
    for (const T &item : items) {
        if (context.wantsJson)
            array.push_back(toJson(item));
        else
            print(toText(item));
    }
    if (context.wantsJson)
        printJson(array);
}

/// Says on stderr how to get what follows a slice.
void mentionMore(Slice slice);

/// Prints the part of a list that `slice` asked for, and how to get any more.
template <typename T, typename ToText, typename ToJson>
void printPage(const Context &context, const Page<T> &page, Slice slice, const ToText &toText, const ToJson &toJson)
{
    printList(context, page.items, toText, toJson);
    if (slice.offset + page.items.size() < page.total)
        mentionMore(slice);
}

/// Prints `text` and the way to undo the change.
void printChange(const QString &text, ChangeId change);

} // namespace daybook::cli

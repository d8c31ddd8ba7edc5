#pragma once

#include "app/cli/Command.h"
#include "app/cli/Terminal.h"
#include "core/standing/Standing.h"

namespace daybook::cli {

/// The standing of records, with their files as the current folder's checkout has them.
Standings standingsFor(const Context &context);

/// A record's kind, id, global id and fields, as --json prints them. Other entries are named by their ids here.
Json recordJson(const Record &record, const Standing &standing);
Json recordJson(const Context &context, const Record &record);
/// The same with its links and backlinks.
Json wholeRecordJson(const Record &record, const Standing &standing);
Json mentionJson(const Mention &mention);

/// `[42] Title` or the like, then a line with the time, project, tags and flags, and one for each part of its standing.
QString recordHeading(const Record &record, const Standing &standing, const Clock &clock);
/// Prints a record with its whole text and all its fields. `more` is added to its JSON.
Result<> printWhole(const Context &context, const Record &record, const Json &more = Json::object());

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
        if constexpr (std::is_same_v<T, Record>)
            context.noteShown(item);
        else if constexpr (requires { context.noteShown(item.record); })
            context.noteShown(item.record);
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

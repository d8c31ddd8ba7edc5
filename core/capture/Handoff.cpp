#include "core/capture/Handoff.h"

#include "core/base/Text.h"
#include "core/platform/Paths.h"
#include "core/platform/Processes.h"
#include "core/projects/Repository.h"
#include "core/time/TimeText.h"

namespace daybook::handoff {
namespace {

// With the goal, the failure and the labels they leave at least a quarter of the brief to the rest.
constexpr qsizetype RemarksRoom = 620;
constexpr qsizetype DecisionsRoom = 300;
constexpr qsizetype TodosRoom = 400;
constexpr qsizetype FilesRoom = 300;
constexpr qsizetype WantedLength = 2'000;
constexpr qsizetype LeastAnswerRoom = 200;
constexpr qsizetype MostAnswerRoom = 700;
/// The start follows the end at once, so an older one belongs to another `/clear`.
constexpr auto ClearTakesAtMost = 1min;

QString checkoutOf(const QString &folder)
{
    const auto repository = Repository::containing(folder);
    return repository ? repository->workTree : paths::canonical(folder);
}

/// As many whole items as fit, and how many did not.
QString listWithin(const QStringList &items, QStringView separator, qsizetype room)
{
    qsizetype count = std::min<qsizetype>(items.size(), 1);
    while (count < items.size() && items.first(count + 1).join(separator).size() <= room)
        ++count;
    return items.first(count).join(separator)
           + (count < items.size() ? u" (and %1 more)"_s.arg(items.size() - count) : QString());
}

/// All of them, the long ones shortened until they fit together.
QString quotesWithin(const QStringList &sayings, qsizetype room)
{
    for (qsizetype each = room;; each = each * 9 / 10) {
        QStringList quotes;
        for (const QString &said : sayings)
            quotes.append(u'"' + oneLine(said, each) + u'"');
        if (QString all = quotes.join(u"; "_s); all.size() <= room || each < room / 10)
            return all;
    }
}

/// An answer tends to say what was done first, and what is left last.
QString bothEnds(const QString &answer, qsizetype room)
{
    const QString line = answer.simplified();
    if (line.size() <= room)
        return line;
    const qsizetype tail = room / 3;
    return shortened(line, room - tail) + line.mid(characterBoundary(line, line.size() - tail));
}

QStringList changedFilesOf(const UserTask &task)
{
    QStringList files;
    for (const Edits &edits : task.edits) {
        for (const QString &file : edits.files)
            files.append(edits.workTree.isEmpty() ? file : oneLine(edits.workTree, FilesRoom / 2) + u'/' + file);
    }
    files += task.savedFiles;
    files.removeDuplicates();
    return files;
}

} // namespace

bool isWorthGiving(const Conversation &conversation)
{
    const UserTask *task = conversation.work.unfinished();
    return task && (!task->isSaved || !task->failures.isEmpty() || !conversation.work.todos.isEmpty());
}

std::optional<Conversation> sourceFor(const Conversation &starting, HookEvent::Cause cause,
                                      const QList<Conversation> &open)
{
    if (cause == HookEvent::Cause::Compaction)
        return starting.work.unfinished() ? std::optional(starting) : std::nullopt;
    if (cause == HookEvent::Cause::Resume)
        return std::nullopt; // It has its own transcript.

    const QString checkout = checkoutOf(starting.folder);
    const Conversation *best = nullptr;
    const auto rank = [&](const Conversation &other) {
        return std::pair(other.client == starting.client, other.lastEvent);
    };
    for (const Conversation &other : open) {
        if (other.key == starting.key || other.hasHandedOff)
            continue;
        // A client holds one conversation at a time.
        const bool isOurs = other.client == starting.client;
        const bool isHere = checkoutOf(other.folder) == checkout;
        const bool wasJustCleared = other.wasCleared && starting.lastEvent - other.lastEvent < ClearTakesAtMost;
        const bool isLeft =
            cause == HookEvent::Cause::Clear
                ? (other.wasCleared && isOurs) || (isHere && (wasJustCleared || (isOurs && !other.hasEnded)))
                : isHere && !other.hasEnded && (isOurs || !processes::isRunning(other.client)) && isWorthGiving(other);
        if (isLeft && (!best || rank(other) > rank(*best)))
            best = &other;
    }
    return best && isWorthGiving(*best) ? std::optional(*best) : std::nullopt;
}

QString text(const Conversation &source, HookEvent::Cause cause, const Clock &clock)
{
    const UserTask &task = *source.work.unfinished();
    QString text =
        cause == HookEvent::Cause::Compaction ? u"Handoff from before the compaction:"_s
        : cause == HookEvent::Cause::Clear
            ? u"Handoff from before /clear, in case the user carries on with it:"_s
            : u"Handoff from a conversation that was cut off (%1), in case the user carries on with it:"_s.arg(
                  localTime(source.lastEvent, clock).chopped(3));
    const auto add = [&text](const QString &label, const QString &content) {
        if (!content.isEmpty())
            text += u"\n- "_s + label + u": "_s + content;
    };
    QStringList todos;
    for (const Todo &todo : source.work.todos)
        todos.append(todo.text);

    add(u"The task, in the user's words"_s, task.goal.isEmpty() ? QString() : u'"' + task.goal + u'"');
    add(u"The user also said"_s, quotesWithin(task.remarks, RemarksRoom));
    add(u"Decided"_s, quotesWithin(task.decisions, DecisionsRoom));
    add(u"Open on the task list"_s, listWithin(todos, u"; ", TodosRoom));
    add(u"Files changed"_s, listWithin(changedFilesOf(task), u", ", FilesRoom));
    if (!task.failures.isEmpty()) {
        const FailedCommand &failed = task.failures.last();
        add(u"Last failing command"_s,
            u'`' + failed.command + u'`' + (failed.line.isEmpty() ? QString() : u", with: "_s + failed.line));
    }
    add(u"Last answer about it"_s,
        bothEnds(task.answer, std::clamp(WantedLength - text.size(), LeastAnswerRoom, MostAnswerRoom)));
    return text;
}

} // namespace daybook::handoff

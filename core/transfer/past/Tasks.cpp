#include "core/transfer/past/Tasks.h"

#include "core/base/Text.h"
#include "core/records/Identity.h"
#include "core/transfer/past/Prose.h"

namespace daybook::past {
namespace {

constexpr qsizetype TaskTitleLength = 100;

bool beginsTask(const Turn &turn, const QList<Turn> &current)
{
    constexpr qsizetype EnoughTurns = 3;
    constexpr qsizetype EnoughCharacters = 4'000;
    constexpr qsizetype MostCharacters = 12'000;
    constexpr qsizetype MostTurns = 40;
    qsizetype characters = 0;
    for (const Turn &each : current)
        characters += each.characters();
    if (characters >= MostCharacters || current.size() >= MostTurns)
        return true;
    if (!statesTask(turn.prompt) || std::ranges::none_of(current, &Turn::hasReply))
        return false;
    if (turn.start - current.last().end >= 1h)
        return true;
    const bool hasEdited = std::ranges::any_of(current, [](const Turn &each) { return !each.files.isEmpty(); });
    const bool isLong = characters >= EnoughCharacters || current.size() >= (hasEdited ? 1 : 2) * EnoughTurns;
    return isLong && !isFollowUp(turn.prompt);
}

QString quotedCommand(const QString &command)
{
    return command.contains(u'`') ? u"`` %1 ``"_s.arg(command) : u"`%1`"_s.arg(command);
}

// Entries sync between machines in any language, so their labels are not translated.

QString failureText(const Failure &failure, const Place &place, const QStringList &alreadySaid)
{
    const ShellCommand &command = failure.command;
    QString text = u"Failed: "_s + quotedCommand(command.text);
    if (!command.error.isEmpty())
        text += u": "_s + command.error;
    const auto hasIt = [&failure](const QString &said) { return said.startsWith(failure.explanation.left(100)); };
    if (!failure.explanation.isEmpty() && std::ranges::none_of(alreadySaid, hasIt))
        text += u'\n' + failure.explanation;
    if (!failure.isFixed)
        return text;

    QStringList steps;
    if (const QStringList files = place.relative(failure.files); !files.isEmpty())
        steps << u"editing "_s + files.join(u", "_s);
    QStringList commands;
    std::ranges::transform(failure.commands, std::back_inserter(commands), quotedCommand);
    if (!commands.isEmpty())
        steps << u"running "_s + commands.join(u", "_s);
    return text + (steps.isEmpty() ? u"\nIt passed later."_s : u"\nFixed by %1."_s.arg(steps.join(u" and "_s)));
}

QStringList paragraphsOf(const Turn &turn, const Place &place)
{
    QStringList paragraphs;
    if (!turn.prompt.isEmpty())
        paragraphs << u"Asked: "_s + turn.prompt;
    QStringList remarks = turn.remarks;
    QStringList failures;
    QStringList said{turn.answer};
    for (const Failure &failure : turn.failures) {
        failures << failureText(failure, place, said);
        said << failure.explanation;
        remarks.removeAll(failure.explanation);
    }
    paragraphs += remarks + failures;
    if (!turn.answer.isEmpty())
        paragraphs << u"Answer: "_s + turn.answer;
    return paragraphs;
}

QString titleOfTurns(const QList<Turn> &turns)
{
    const auto stating = std::ranges::find_if(turns, statesTask, &Turn::prompt);
    if (stating != turns.end())
        return stating->prompt;
    // Such as "go on" after a long stretch of work.
    const auto answered = std::ranges::find_if(turns, [](const Turn &turn) { return !turn.answer.isEmpty(); });
    const QString prompt = turns.first().prompt;
    if (answered == turns.end())
        return prompt.isEmpty() ? u"Conversation"_s : prompt;
    return prompt.isEmpty() ? answered->answer : prompt + u": "_s + answered->answer;
}

} // namespace

Content ConversationTask::entry(const Place &place) const
{
    Content content{.createdAt = std::chrono::floor<std::chrono::seconds>(turns.first().start),
                    .project = place.project,
                    .title = oneLine(title.isEmpty() ? titleOfTurns(turns) : title, TaskTitleLength)};
    QStringList paragraphs;
    for (const Turn &turn : turns) {
        paragraphs += paragraphsOf(turn, place);
        content.files += place.relative(turn.files);
        if (!turn.branch.isEmpty())
            content.branch = turn.branch;
    }
    content.body = paragraphs.join(u"\n\n"_s);
    content.branch = safeText(content.branch, limits::NameCharacters);
    content.files.removeDuplicates();
    content.files.resize(std::min(content.files.size(), limits::FilesPerRecord));
    return content;
}

QList<ConversationTask> tasksOf(Transcript transcript)
{
    QList<ConversationTask> tasks;
    if (std::ranges::none_of(transcript.turns, [](const Turn &turn) { return !turn.prompt.isEmpty(); }))
        return tasks;
    QHash<qint64, int> begunAt;
    for (Turn &turn : transcript.turns) {
        if (tasks.isEmpty() || beginsTask(turn, tasks.last().turns)) {
            const qint64 start = turn.start.time_since_epoch().count();
            tasks.append({derivedUid({u"conversation"_s, transcript.id, QString::number(start),
                                      QString::number(begunAt[start]++)}),
                          tasks.isEmpty() ? safeText(transcript.title, TaskTitleLength) : QString()});
        }
        tasks.last().turns << std::move(turn);
    }
    return tasks;
}

} // namespace daybook::past

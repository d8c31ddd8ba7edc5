#include "core/capture/SafetyNet.h"

#include "core/base/Secrets.h"
#include "core/base/Text.h"
#include "core/journal/Journal.h"
#include "core/records/Lookup.h"

#include <QDir>
#include <QRegularExpression>

namespace daybook::safetynet {
namespace {

constexpr qsizetype GoalLength = 500;
constexpr qsizetype AnswerLength = 1'500;
constexpr qsizetype PathLength = 300;
constexpr qsizetype EntryTitleLength = 90;

// The entry is read back when it is updated, so these are never translated.
constexpr QStringView GoalLabel = u"Goal: ";
constexpr QStringView BranchLabel = u"Branch: ";
constexpr QStringView FilesLabel = u"Files edited:\n";
constexpr QStringView AnswerLabel = u"Last answer:\n";

QString masked(QString text)
{
    maskSecrets(text);
    return text;
}

QString withoutCodeBlocks(const QString &text)
{
    static const QRegularExpression fence(uR"(`{3,}|~{3,})"_s);
    QString kept;
    qsizetype position = 0;
    for (auto opening = fence.match(text); opening.hasMatch(); opening = fence.match(text, position)) {
        kept += text.mid(position, opening.capturedStart() - position) + u"[code]"_s;
        const qsizetype closing = text.indexOf(opening.captured(), opening.capturedEnd());
        position = closing < 0 ? text.size() : closing + opening.capturedLength();
    }
    return kept + text.mid(position);
}

QString describeWork(const Work &work)
{
    QStringList parts;
    if (!work.goal.isEmpty())
        parts.append(GoalLabel.toString() + work.goal);
    if (!work.branch.isEmpty())
        parts.append(BranchLabel.toString() + work.branch);
    if (!work.files.isEmpty())
        parts.append(FilesLabel.toString() + u"- "_s + work.files.join(u"\n- "_s));
    if (!work.answer.isEmpty())
        parts.append(AnswerLabel.toString() + work.answer);
    return parts.join(u"\n\n"_s);
}

Work readWork(const QString &description)
{
    Work work;
    QStringList parts = description.split(u"\n\n"_s);
    const auto take = [&parts](QStringView label) {
        return !parts.isEmpty() && parts.first().startsWith(label) ? parts.takeFirst().mid(label.size()) : QString();
    };
    work.goal = take(GoalLabel);
    work.branch = take(BranchLabel);
    for (const QString &line : take(FilesLabel).split(u'\n', Qt::SkipEmptyParts))
        work.files.append(line.mid(2));
    work.answer = parts.join(u"\n\n"_s).mid(AnswerLabel.size());
    return work;
}

Work continued(Work earlier, const Work &later)
{
    if (earlier.goal.isEmpty())
        earlier.goal = later.goal;
    if (!later.branch.isEmpty())
        earlier.branch = later.branch;
    if (!later.answer.isEmpty())
        earlier.answer = later.answer;
    earlier.files += later.files;
    earlier.files.removeDuplicates();
    return earlier;
}

Content entryFor(const Work &work, const QString &project, Instant time)
{
    const QString subject = work.goal.isEmpty() ? u"Edited "_s + work.files.join(u", "_s) : work.goal;
    return {.createdAt = std::chrono::floor<std::chrono::seconds>(time),
            .project = project,
            .title = oneLine(subject, EntryTitleLength),
            .body = describeWork(work),
            .tags = {Journal::autoCaptureTag()}};
}

/// Fails with ErrorCode::NotFound if the conversation has no entry, or if anyone else has changed it.
Result<Record> updateOwnEntry(Store &store, const Conversation &conversation, const QString &project)
{
    const auto entry = Lookup(store, Caller::hook()).inAnyState(QUuid::fromString(conversation.safetyNetEntry));
    RETURN_IF_FAILED(entry);
    if (!entry->isLive())
        return Error{ErrorCode::NotFound, tr("The conversation has no entry.")};
    // It takes the time of the latest work, so that it leads the next brief.
    const Content merged =
        entryFor(continued(readWork(entry->body), conversation.work), project, conversation.lastEvent);
    const auto written = Records(store, Caller::hook())
                             .editIfUnchanged(entry->id, conversation.safetyNetChange,
                                              {Field::CreatedAt | Field::Title | Field::Body, merged});
    RETURN_IF_FAILED(written);
    return written->record;
}

} // namespace

QString goalFrom(const QString &prompt)
{
    return oneLine(withoutCodeBlocks(masked(prompt)), GoalLength);
}

bool statesGoal(const QString &goal)
{
    constexpr qsizetype LeastBytes = 12;
    static const QRegularExpression assent(
        uR"(^(yes|yeah|yep|ok|okay|sure|great|perfect|lgtm|(sounds|looks) (good|right|fine)|)"
        R"((please )?(go ahead|go on|go for it|do it|do that|proceed|continue))\b.{0,40}$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return goal.toUtf8().size() >= LeastBytes && (!goal.startsWith(u'/') || goal.contains(u' '))
           && !assent.match(goal).hasMatch();
}

QString answerFrom(const QString &message)
{
    return printable(shortened(withoutCodeBlocks(masked(message)).trimmed(), AnswerLength));
}

QString fileFrom(const QString &path, const QString &workTree)
{
    const QString clean = QDir::cleanPath(path);
    return oneLine(masked(clean.startsWith(workTree + u'/') ? clean.mid(workTree.size() + 1) : clean), PathLength);
}

Result<Record> save(Store &store, const Conversation &conversation, const QString &project)
{
    const auto updated = updateOwnEntry(store, conversation, project);
    if (updated || updated.error().code != ErrorCode::NotFound)
        return updated;
    if (conversation.work.files.isEmpty())
        return Record(); // Only an answer, for an entry that is no longer ours.
    const auto added =
        Records(store, Caller::hook()).add(Kind::Entry, entryFor(conversation.work, project, conversation.lastEvent));
    RETURN_IF_FAILED(added);
    return added->record;
}

} // namespace daybook::safetynet

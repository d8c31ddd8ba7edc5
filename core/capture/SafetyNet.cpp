#include "core/capture/SafetyNet.h"

#include "core/base/Text.h"
#include "core/journal/Journal.h"
#include "core/records/ContentChecks.h"
#include "core/records/Lookup.h"

namespace daybook {
namespace {

constexpr qsizetype EntryTitleLength = 90;

// The entry is read back when its conversation is resumed, so these are never translated.
constexpr QStringView GoalLabel = u"Goal: ";
constexpr QStringView DecisionsLabel = u"Decided:\n- ";
constexpr QStringView ReasonsLabel = u"Discussed before: ";
constexpr QStringView BranchLabel = u"Branch: ";
constexpr QStringView FilesLabel = u"Files edited:\n- ";
constexpr QStringView AnswerLabel = u"Last answer:\n";
constexpr QStringView ItemSeparator = u"\n- ";

QString describeWork(const UserTask &task, const Edits &edits)
{
    QStringList parts;
    const auto add = [&parts](QStringView label, const QString &text) {
        if (!text.isEmpty())
            parts.append(label.toString() + text);
    };
    add(GoalLabel, task.goal);
    add(DecisionsLabel, task.decisions.join(ItemSeparator));
    add(ReasonsLabel, task.reasons.simplified());
    add(BranchLabel, edits.branch);
    add(FilesLabel, edits.files.join(ItemSeparator));
    add(AnswerLabel, task.answer);
    return parts.join(u"\n\n"_s);
}

void readWork(const QString &description, UserTask &task, Edits &edits)
{
    QStringList parts = description.split(u"\n\n"_s);
    const auto take = [&parts](QStringView label) {
        return !parts.isEmpty() && parts.first().startsWith(label) ? parts.takeFirst().mid(label.size()) : QString();
    };
    task.goal = take(GoalLabel);
    task.decisions = take(DecisionsLabel).split(ItemSeparator.toString(), Qt::SkipEmptyParts);
    task.reasons = take(ReasonsLabel);
    edits.branch = take(BranchLabel);
    edits.files = take(FilesLabel).split(ItemSeparator.toString(), Qt::SkipEmptyParts);
    task.answer = parts.join(u"\n\n"_s).mid(AnswerLabel.size());
}

Content entryFor(const UserTask &task, const Edits &edits, const QString &project, Instant time)
{
    const QString subject = !task.goal.isEmpty() ? task.goal : u"Edited "_s + edits.files.join(u", "_s);
    Content entry{.createdAt = std::chrono::floor<std::chrono::seconds>(time),
                  .project = project,
                  .title = oneLine(subject, EntryTitleLength),
                  .body = describeWork(task, edits),
                  .tags = {Journal::autoCaptureTag()},
                  .files = edits.files,
                  .branch = edits.branch};
    entry.files.removeIf([](const QString &file) { return !isRepositoryPath(file); });
    return entry;
}

} // namespace

SafetyNet::SafetyNet(Store &store, const QString &conversation) : m_store(store)
{
    m_caller.conversation = conversation;
}

Result<std::optional<Record>> SafetyNet::ownEntry(const Edits &edits) const
{
    if (edits.entry.isEmpty())
        return std::optional<Record>();
    const auto entry = Lookup(m_store, m_caller).inAnyState(QUuid::fromString(edits.entry));
    RETURN_IF_FAILED(entry);
    return entry->isLive() && entry->lastChange == edits.change ? std::optional(*entry) : std::nullopt;
}

Result<std::optional<Record>> SafetyNet::save(const UserTask &task, const Edits &edits, const QString &project,
                                              Instant time)
{
    const auto own = ownEntry(edits);
    RETURN_IF_FAILED(own);
    // It takes the time of the latest work, so that it leads the next brief.
    const Content entry = entryFor(task, edits, project, time);
    Records records(m_store, m_caller);
    if (*own) {
        const Fields written = Field::CreatedAt | Field::Title | Field::Body | Field::Files | Field::Branch;
        const auto edited = records.editIfUnchanged((*own)->id, edits.change, {written, entry});
        if (edited)
            return std::optional(edited->record);
        if (edited.error().code != ErrorCode::NotFound)
            return edited.error();
    }
    if (!edits.isUnsaved)
        return std::optional<Record>();
    const auto added = records.add(Kind::Entry, entry);
    RETURN_IF_FAILED(added);
    return std::optional(added->record);
}

Result<> SafetyNet::reload(UserTask &task) const
{
    for (Edits edits : std::exchange(task.edits, {})) {
        const auto own = ownEntry(edits);
        RETURN_IF_FAILED(own);
        if (!*own)
            continue;
        readWork((*own)->body, task, edits);
        task.edits.append(edits);
    }
    task.isArchived = false;
    return {};
}

} // namespace daybook

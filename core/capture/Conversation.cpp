#include "core/capture/Conversation.h"

#include "core/base/Json.h"
#include "core/platform/FileLock.h"
#include "core/platform/Paths.h"
#include "core/platform/StateFile.h"

#include <QDir>

namespace daybook {
namespace {

// Each calls `visit(name, value)` for everything of it that a conversation's file holds.

template <typename Visitor>
void forEachStoredField(Edits &edits, const Visitor &visit)
{
    visit("work_tree", edits.workTree);
    visit("branch", edits.branch);
    visit("files", edits.files);
    visit("unsaved", edits.isUnsaved);
    visit("entry", edits.entry);
    visit("change", edits.change);
}

template <typename Visitor>
void forEachStoredField(FailedCommand &failed, const Visitor &visit)
{
    visit("command", failed.command);
    visit("line", failed.line);
}

template <typename Visitor>
void forEachStoredField(Todo &todo, const Visitor &visit)
{
    visit("id", todo.id);
    visit("text", todo.text);
}

template <typename Visitor>
void forEachStoredField(ShellRun &run, const Visitor &visit)
{
    visit("folder", run.folder);
    visit("start", run.start);
    visit("end", run.end);
}

template <typename Visitor>
void forEachStoredField(UserTask &task, const Visitor &visit)
{
    visit("started", task.started);
    visit("goal", task.goal);
    visit("remarks", task.remarks);
    visit("decisions", task.decisions);
    visit("reasons", task.reasons);
    visit("answer", task.answer);
    visit("edits", task.edits);
    visit("saved_files", task.savedFiles);
    visit("failures", task.failures);
    visit("last_work", task.lastWork);
    visit("effort", task.effort);
    visit("question", task.isQuestion);
    visit("linked", task.isLinked);
    visit("inherited", task.isInherited);
    visit("saved", task.isSaved);
    visit("new_answer", task.hasNewAnswer);
    visit("archived", task.isArchived);
}

template <typename Visitor>
void forEachStoredField(Conversation &conversation, const Visitor &visit)
{
    visit("id", conversation.id);
    visit("folder", conversation.folder);
    visit("project", conversation.project);
    visit("client", conversation.client);
    visit("last_event", conversation.lastEvent);
    visit("turn_start", conversation.turnStart);
    visit("ended", conversation.hasEnded);
    visit("cleared", conversation.wasCleared);
    visit("handed_off", conversation.hasHandedOff);
    visit("had_prompt", conversation.hasHadPrompt);
    visit("count_start", conversation.countStart);
    visit("prompts", conversation.prompts);
    visit("last_save", conversation.lastSave);
    visit("tasks", conversation.work.tasks);
    visit("todos", conversation.work.todos);
    visit("turn_idle", conversation.work.isTurnIdle);
    visit("turn_asking", conversation.work.isTurnAsking);
    visit("turn_apart", conversation.work.isTurnApart);
    visit("shell_runs", conversation.shellRuns);
}

template <typename T>
constexpr bool IsStoredAsItIs = std::is_arithmetic_v<T> || std::is_same_v<T, QString>;

template <typename T>
Json storedValue(T &value)
{
    if constexpr (IsStoredAsItIs<T>) {
        return value;
    } else if constexpr (std::is_same_v<T, Instant>) {
        return value.time_since_epoch().count();
    } else if constexpr (std::is_same_v<T, std::optional<QString>>) {
        return value ? Json(*value) : Json();
    } else if constexpr (std::ranges::range<T>) {
        Json list = Json::array();
        for (auto &item : value)
            list.push_back(storedValue(item));
        return list;
    } else {
        Json object = Json::object();
        forEachStoredField(value, [&object](const char *name, auto &field) { object[name] = storedValue(field); });
        return object;
    }
}

/// Throws if the type is wrong.
template <typename T>
void readStoredValue(const Json &json, T &value)
{
    if (json.is_null())
        return;
    if constexpr (IsStoredAsItIs<T>) {
        value = json.get<T>();
    } else if constexpr (std::is_same_v<T, Instant>) {
        value = Instant(std::chrono::microseconds(json.get<qint64>()));
    } else if constexpr (std::is_same_v<T, std::optional<QString>>) {
        value = json.get<QString>();
    } else if constexpr (std::ranges::range<T>) {
        for (const Json &item : json)
            readStoredValue(item, value.emplaceBack());
    } else {
        forEachStoredField(value,
                           [&json](const char *name, auto &field) { readStoredValue(member(json, name), field); });
    }
}

/// Daybook 0.1.0 kept one task, at the top level.
UserTask taskOfFirstRelease(const Json &json)
{
    UserTask task{.goal = textMember(json, "goal"), .answer = textMember(json, "answer")};
    readStoredValue(member(json, "last_edit"), task.lastWork);
    Edits edits{.branch = textMember(json, "branch")};
    readStoredValue(member(json, "files"), edits.files);
    edits.isUnsaved = !edits.files.isEmpty();
    if (edits.isUnsaved)
        task.edits.append(edits);
    return task;
}

Conversation readConversation(const QString &path)
{
    const QString key = QFileInfo(path).baseName();
    const QByteArray bytes = readStateFile(path);
    const Json json = bytes.isEmpty() ? Json() : parseJson(bytes.toStdString()).value_or(Json());
    try {
        Conversation conversation{.key = key};
        readStoredValue(json, conversation);
        if (json.contains("goal"))
            conversation.work.tasks.append(taskOfFirstRelease(json));
        return conversation;
    } catch (const Json::exception &) {
        return {.key = key};
    }
}

QFileInfoList conversationFiles(const QString &folder)
{
    return QDir(folder).entryInfoList({u"*.json"_s}, QDir::Files, QDir::NoSort);
}

} // namespace

void Conversation::restartCount(Instant time)
{
    countStart = time;
    prompts.removeIf([time](Instant prompt) { return prompt <= time; });
}

Conversations::Conversations(const QString &storePath)
    : m_folder(paths::stateFolder() + u"/conversations/"_s + paths::storeKey(storePath))
{
}

QString Conversations::pathOf(const QString &key, bool isArchived) const
{
    return m_folder + (isArchived ? u"/ended/"_s : u"/"_s) + key + u".json"_s;
}

Conversation Conversations::get(const QString &key) const
{
    return readConversation(pathOf(key, !QFile::exists(pathOf(key, false))));
}

Result<Conversation> Conversations::update(const QString &key, const std::function<void(Conversation &)> &change) const
{
    RETURN_IF_FAILED(paths::makePrivateFolder(m_folder));
    const auto lock = FileLock::acquire(m_folder + u"/files.lock"_s, 5s);
    RETURN_IF_FAILED(lock);

    Conversation conversation = get(key);
    change(conversation);
    const bool isArchived = conversation.hasEnded && !conversation.needsRescue() && !conversation.wasCleared;
    if (isArchived)
        conversation.work.archive();
    if (!isArchived || !conversation.work.tasks.isEmpty()) {
        RETURN_IF_FAILED(
            writeStateFile(pathOf(key, isArchived), QByteArray::fromStdString(dumpJson(storedValue(conversation)))));
    }
    QFile::remove(pathOf(key, !isArchived));
    return conversation;
}

QList<Conversation> Conversations::open() const
{
    QList<Conversation> all;
    for (const QFileInfo &file : conversationFiles(m_folder))
        all.append(readConversation(file.filePath()));
    return all;
}

void Conversations::prune(Instant time) const
{
    for (const QFileInfo &file : conversationFiles(m_folder + u"/ended"_s)) {
        if (toInstant(file.lastModified()) < time)
            QFile::remove(file.filePath());
    }
}

} // namespace daybook

#include "core/capture/Conversation.h"

#include "core/base/Json.h"
#include "core/capture/StateFile.h"
#include "core/platform/FileLock.h"
#include "core/platform/Paths.h"

#include <QCryptographicHash>
#include <QDir>

namespace daybook {
namespace {

/// Calls `visit(name, value)` for everything that a conversation's file holds.
template <typename State, typename Visitor>
void forEachStoredField(State &conversation, const Visitor &visit)
{
    visit("folder", conversation.folder);
    visit("project", conversation.project);
    visit("client", conversation.client);
    visit("last_event", conversation.lastEvent);
    visit("ended", conversation.hasEnded);
    visit("had_prompt", conversation.hasHadPrompt);
    visit("count_start", conversation.countStart);
    visit("prompts", conversation.prompts);
    visit("last_save", conversation.lastSave);
    visit("goal", conversation.work.goal);
    visit("branch", conversation.work.branch);
    visit("files", conversation.work.files);
    visit("answer", conversation.work.answer);
    visit("wants_new_goal", conversation.wantsNewGoal);
    visit("last_edit", conversation.lastEdit);
    visit("net_entry", conversation.safetyNetEntry);
    visit("net_change", conversation.safetyNetChange);
    visit("net_is_latest", conversation.wasLastSavedBySafetyNet);
}

template <typename T>
Json storedValue(const T &value)
{
    if constexpr (std::is_same_v<T, Instant>) {
        return value.time_since_epoch().count();
    } else if constexpr (std::is_same_v<T, std::optional<QString>>) {
        return value ? Json(*value) : Json();
    } else if constexpr (std::is_same_v<T, QList<Instant>> || std::is_same_v<T, QStringList>) {
        Json list = Json::array();
        for (const auto &item : value)
            list.push_back(storedValue(item));
        return list;
    } else {
        return value;
    }
}

/// Throws if the type is wrong.
template <typename T>
void readStoredValue(const Json &json, T &value)
{
    if constexpr (std::is_same_v<T, Instant>) {
        value = Instant(std::chrono::microseconds(json.get<qint64>()));
    } else if constexpr (std::is_same_v<T, std::optional<QString>>) {
        value = json.get<QString>();
    } else if constexpr (std::is_same_v<T, QList<Instant>> || std::is_same_v<T, QStringList>) {
        for (const Json &item : json)
            readStoredValue(item, value.emplaceBack());
    } else {
        value = json.get<T>();
    }
}

Conversation readConversation(const QString &path)
{
    const QString key = QFileInfo(path).baseName();
    const Json json = parseJson(readStateFile(path).toStdString()).value_or(Json());
    try {
        Conversation conversation{.key = key};
        forEachStoredField(conversation, [&](const char *name, auto &value) {
            if (const Json &kept = member(json, name); !kept.is_null())
                readStoredValue(kept, value);
        });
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

void Conversation::forgetWork()
{
    work = {};
    wantsNewGoal = true;
}

Conversations::Conversations(const QString &storePath)
    : m_folder(paths::stateFolder() + u"/conversations/"_s + paths::storeKey(storePath))
{
}

QString Conversations::keyOf(const QString &sessionId)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(sessionId.toUtf8(), QCryptographicHash::Sha256).first(16).toHex());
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
    const bool isArchived = conversation.hasEnded && !conversation.hasUnsavedWork();
    if (isArchived)
        conversation.forgetWork();
    if (!isArchived || !conversation.safetyNetEntry.isEmpty() || conversation.lastSave != Instant()) {
        Json json = Json::object();
        forEachStoredField(conversation, [&](const char *name, const auto &value) { json[name] = storedValue(value); });
        RETURN_IF_FAILED(writeStateFile(pathOf(key, isArchived), QByteArray::fromStdString(dumpJson(json))));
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

bool Conversations::anotherSavedSince(const QString &key, Instant time) const
{
    const QFileInfoList files = conversationFiles(m_folder) + conversationFiles(m_folder + u"/ended"_s);
    return std::ranges::any_of(files, [&](const QFileInfo &file) {
        // File times are coarse, and only spare reading the many old files.
        return file.baseName() != key && toInstant(file.lastModified()) > time - 1min
               && readConversation(file.filePath()).lastSave >= time;
    });
}

void Conversations::prune(Instant time) const
{
    for (const QFileInfo &file : conversationFiles(m_folder + u"/ended"_s)) {
        if (toInstant(file.lastModified()) < time)
            QFile::remove(file.filePath());
    }
}

} // namespace daybook

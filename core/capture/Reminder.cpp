#include "core/capture/Reminder.h"

#include "core/records/ChangeLog.h"
#include "core/search/Search.h"

namespace daybook::reminder {

QString text()
{
    return u"Daybook: if this conversation has finished a task, solved a hard bug or made a decision that is not saved "
           "yet, call journal_auto_capture once the request is dealt with. If not, carry on without mentioning this."_s;
}

bool isDue(const Conversation &conversation, const CaptureSettings &settings, Instant now)
{
    const int prompts = settings.promptsPerReminder;
    const std::chrono::minutes minutes(settings.minutesPerReminder);
    return (prompts > 0 && conversation.prompts.size() >= prompts)
           || (minutes > 0min && now - conversation.countStart >= minutes);
}

Result<std::optional<Instant>> unseenSave(Store &store, const Conversation &conversation, const QString &project)
{
    const EntryFilter filter{.project = project,
                             .range = {.start = std::chrono::floor<std::chrono::seconds>(conversation.countStart)}};
    const auto page = Search(store, Caller::hook()).entries(filter, {.limit = 1});
    RETURN_IF_FAILED(page);
    if (page->entries.isEmpty())
        return std::optional<Instant>();
    return store.read([&](Connection &sql) -> Result<std::optional<Instant>> {
        const Change last = changelog::change(sql, page->entries.first().lastChange).value_or(Change());
        const bool isOurs =
            last.conversation.isEmpty() ? !last.actor.isAutomatic() : last.conversation == conversation.id;
        const bool counts = isOurs && last.time > conversation.countStart && last.action == Action::Add;
        return counts ? std::optional(last.time) : std::nullopt;
    });
}

} // namespace daybook::reminder

#pragma once

#include "ui/theme/Icons.h"

#include <array>

namespace daybook {

enum class PageId {
    Journal,
    Memories,
    Notes,
    Conversations,
    Review,
    Knowledge,
    Digest,
    Statistics,
    Activity,
    Trash,
    Settings
};

struct PageInfo
{
    PageId id;
    const char *key; ///< In the remembered state, and in object names.
    const char *title;
    Icon icon;
    const char *shortcut;
    /// Pages of one group share a row of the sidebar, which has the first one's icon, and get tabs.
    const char *group = nullptr;

    QLatin1StringView rowTitle() const { return QLatin1StringView(group ? group : title); }
};

/// In the order of PageId, and of the sidebar.
// clang-format off
constexpr std::array<PageInfo, 11> AllPages = {{
    {PageId::Journal, "journal", QT_TRANSLATE_NOOP("daybook", "Journal"), Icon::Journal, "Ctrl+1"},
    {PageId::Memories, "memories", QT_TRANSLATE_NOOP("daybook", "Memories"), Icon::Memories, "Ctrl+2"},
    {PageId::Notes, "notes", QT_TRANSLATE_NOOP("daybook", "Notes"), Icon::Notes, "Ctrl+3"},
    {PageId::Conversations, "conversations", QT_TRANSLATE_NOOP("daybook", "Conversations"), Icon::Conversation, "Ctrl+7", "Claude"},
    {PageId::Review, "review", QT_TRANSLATE_NOOP("daybook", "Review"), Icon::Review, "Ctrl+8", "Claude"},
    {PageId::Knowledge, "knowledge", QT_TRANSLATE_NOOP("daybook", "What Claude knows"), Icon::Hint, "Ctrl+Shift+K", "Claude"},
    {PageId::Digest, "digest", QT_TRANSLATE_NOOP("daybook", "Digest"), Icon::Digest, "Ctrl+9", QT_TRANSLATE_NOOP("daybook", "Insights")},
    {PageId::Statistics, "statistics", QT_TRANSLATE_NOOP("daybook", "Statistics"), Icon::Statistics, "Ctrl+4", "Insights"},
    {PageId::Activity, "activity", QT_TRANSLATE_NOOP("daybook", "Activity"), Icon::Activity, "Ctrl+5"},
    {PageId::Trash, "trash", QT_TRANSLATE_NOOP("daybook", "Trash"), Icon::Trash, "Ctrl+6"},
    {PageId::Settings, "settings", QT_TRANSLATE_NOOP("daybook", "Settings"), Icon::Settings, "Ctrl+,"},
}};
// clang-format on

inline const PageInfo &infoOf(PageId page)
{
    return AllPages.at(std::size_t(page));
}

} // namespace daybook

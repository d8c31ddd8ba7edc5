#pragma once

#include "core/base/Strings.h"
#include "ui/theme/Icons.h"

#include <array>

namespace daybook {

enum class PageId { Journal, Memories, Notes, Statistics, Activity, Trash, Settings };

struct PageInfo
{
    PageId id;
    const char *key; ///< In the remembered state, and in object names.
    const char *title;
    Icon icon;
};

/// In the order of PageId, and of the sidebar.
constexpr std::array<PageInfo, 7> AllPages = {{
    {PageId::Journal, "journal", QT_TRANSLATE_NOOP("daybook", "Journal"), Icon::Journal},
    {PageId::Memories, "memories", QT_TRANSLATE_NOOP("daybook", "Memories"), Icon::Memories},
    {PageId::Notes, "notes", QT_TRANSLATE_NOOP("daybook", "Notes"), Icon::Notes},
    {PageId::Statistics, "statistics", QT_TRANSLATE_NOOP("daybook", "Statistics"), Icon::Statistics},
    {PageId::Activity, "activity", QT_TRANSLATE_NOOP("daybook", "Activity"), Icon::Activity},
    {PageId::Trash, "trash", QT_TRANSLATE_NOOP("daybook", "Trash"), Icon::Trash},
    {PageId::Settings, "settings", QT_TRANSLATE_NOOP("daybook", "Settings"), Icon::Settings},
}};

} // namespace daybook

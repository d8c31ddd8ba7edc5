#pragma once

#include "core/base/Strings.h"

namespace daybook {

/// One value in the settings file. Read and write it through SettingsFile.
template <typename T>
struct Setting
{
    QLatin1StringView key;
    T defaultValue{};
};

/// A whole number from zero to `most`.
struct CountSetting : Setting<int>
{
    int most = 0;
};

/// Every setting of both programs. A released key never changes.
namespace settings {

inline const Setting<QString> StorePath{"store/path"_L1, u"~/.claude/journal.db"_s};

inline constexpr Setting<bool> CapturePaused{"capture/paused"_L1, false};
inline constexpr Setting<bool> CaptureBrief{"capture/brief"_L1, true};
inline constexpr Setting<bool> CaptureSafetyNet{"capture/net"_L1, true};
inline constexpr Setting<bool> CaptureHandoff{"capture/handoff"_L1, true};
inline constexpr Setting<bool> PromptHints{"capture/prompt-hints"_L1, true};
inline constexpr Setting<bool> FileHints{"capture/file-hints"_L1, true};
inline constexpr Setting<bool> FailureHints{"capture/failure-hints"_L1, true};
inline constexpr CountSetting ReminderPrompts{{"capture/prompts"_L1, 3}, 1'000};
inline constexpr CountSetting ReminderMinutes{{"capture/minutes"_L1, 30}, 24 * 60};
inline const Setting<QStringList> CaptureExcluded{"capture/excluded"_L1};

/// Milliseconds since 1970. Zero while new conversations are not followed.
inline constexpr Setting<qint64> FollowingSince{"import/following-since"_L1, 0};
/// When a pause or a project's opt-out last ended. What was said before that is not followed.
inline constexpr Setting<qint64> CaptureResumedAt{"import/capture-resumed"_L1, 0};

inline constexpr Setting<bool> AssistantOffered{"claude-code/assistant-offered"_L1, false};

/// Whether the window serves MCP over HTTP.
inline constexpr Setting<bool> HttpEnabled{"http/enabled"_L1, false};
inline constexpr CountSetting HttpPort{{"http/port"_L1, 27'615}, 65'535};

/// `system`, `light` or `dark`.
inline const Setting<QString> WindowTheme{"window/theme"_L1, u"system"_s};
/// `system`, `en`, `zh_CN` or `ja`.
inline const Setting<QString> WindowLanguage{"window/language"_L1, u"system"_s};
/// In percent.
inline constexpr CountSetting WindowZoom{{"window/zoom"_L1, 100}, 200};
inline constexpr Setting<bool> WindowTray{"window/tray"_L1, true};
/// The keys that open quick add from any program, as QKeySequence spells them, on Windows. Empty for none.
inline const Setting<QString> QuickAddKeys{"window/quick-add-keys"_L1, u"Meta+Alt+J"_s};

} // namespace settings
} // namespace daybook

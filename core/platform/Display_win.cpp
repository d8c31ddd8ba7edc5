#include "core/platform/Display.h"

#include "core/platform/Native_win.h"

#include <QSettings>

#include <future>
#include <thread>

namespace daybook::display {
namespace {

/// 0 for a key that cannot be claimed.
UINT virtualKeyOf(Qt::Key key)
{
    if (key >= Qt::Key_F1 && key <= Qt::Key_F24)
        return VK_F1 + (key - Qt::Key_F1);
    if ((key >= Qt::Key_A && key <= Qt::Key_Z) || (key >= Qt::Key_0 && key <= Qt::Key_9) || key == Qt::Key_Space)
        return key; // Both number these as ASCII does, whatever the layout.
    const SHORT typed = key < 0x10000 ? ::VkKeyScanW(WCHAR(key)) : SHORT(-1);
    return typed == -1 ? 0 : LOBYTE(typed);
}

UINT modifiersOf(Qt::KeyboardModifiers held)
{
    return (held & Qt::ControlModifier ? MOD_CONTROL : 0) | (held & Qt::AltModifier ? MOD_ALT : 0)
           | (held & Qt::ShiftModifier ? MOD_SHIFT : 0) | (held & Qt::MetaModifier ? MOD_WIN : 0);
}

/// Keys belong to the thread that claims them, and arrive in its queue of messages.
class KeyWatcher
{
public:
    KeyWatcher(UINT modifiers, UINT key, const std::function<void()> &onPress)
    {
        std::promise<DWORD> claimed;
        std::future<DWORD> thread = claimed.get_future();
        m_thread = std::jthread([=, claimed = std::move(claimed)]() mutable {
            MSG message{};
            ::PeekMessageW(&message, nullptr, 0, 0, PM_NOREMOVE); // Makes the queue.
            const bool isClaimed = ::RegisterHotKey(nullptr, 1, modifiers | MOD_NOREPEAT, key);
            claimed.set_value(isClaimed ? ::GetCurrentThreadId() : 0);
            while (isClaimed && ::GetMessageW(&message, nullptr, 0, 0) > 0) {
                if (message.message == WM_HOTKEY)
                    onPress();
            }
            ::UnregisterHotKey(nullptr, 1);
        });
        m_threadId = thread.get();
    }
    ~KeyWatcher()
    {
        if (hasClaimed())
            ::PostThreadMessageW(m_threadId, WM_QUIT, 0, 0);
    }
    Q_DISABLE_COPY_MOVE(KeyWatcher)

    bool hasClaimed() const { return m_threadId != 0; }

private:
    std::jthread m_thread;
    DWORD m_threadId = 0;
};

} // namespace

bool exists()
{
    return true;
}

std::optional<bool> prefersDark()
{
    const QSettings themes(uR"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)"_s,
                           QSettings::NativeFormat);
    return themes.value("AppsUseLightTheme", 1).toInt() == 0;
}

void yieldFocus()
{
    ::AllowSetForegroundWindow(ASFW_ANY);
}

bool offersShortcuts()
{
    return true;
}

Result<Shortcut> claimShortcut(QKeyCombination keys, const std::function<void()> &onPress)
{
    const UINT key = virtualKeyOf(keys.key());
    const UINT modifiers = modifiersOf(keys.keyboardModifiers());
    // Otherwise that character could no longer be typed anywhere.
    if (key == 0 || ((modifiers & ~UINT(MOD_SHIFT)) == 0 && (key < VK_F1 || key > VK_F24)))
        return Error{ErrorCode::Invalid, tr("Choose a letter, digit or sign with Ctrl, Alt or the Windows key.")};
    auto watcher = std::make_shared<KeyWatcher>(modifiers, key, onPress);
    if (!watcher->hasClaimed())
        return Error{ErrorCode::Conflict, tr("Another program has these keys. Choose others.")};
    return Shortcut(std::move(watcher));
}

} // namespace daybook::display

#include "core/platform/Display.h"

#include "core/platform/System.h"

#include <algorithm>
#include <array>

namespace daybook::display {

bool exists()
{
    return ThisSystem == System::Mac
           || !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                   qEnvironmentVariableIsEmpty);
}

std::optional<bool> prefersDark()
{
    return std::nullopt;
}

void yieldFocus() {}

bool offersShortcuts()
{
    return false;
}

Result<Shortcut> claimShortcut(QKeyCombination /*keys*/, const std::function<void()> & /*onPress*/)
{
    return Error{ErrorCode::Unavailable, tr("Bind a shortcut to “daybook quick-add” in the system's settings.")};
}

} // namespace daybook::display

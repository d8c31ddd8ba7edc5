#pragma once

#include "core/base/Strings.h"
#include "core/platform/System.h"

#include <QKeySequence>

/// Shortcuts that differ on macOS, where Cmd+H hides, Cmd+M minimises, and most keyboards have no Delete.
namespace daybook::keys {

inline QKeySequence history()
{
    return ThisSystem == System::Mac ? u"Ctrl+Y"_s : u"Ctrl+H"_s;
}

inline QKeySequence move()
{
    return ThisSystem == System::Mac ? u"Ctrl+Meta+M"_s : u"Ctrl+M"_s;
}

inline QKeySequence remove()
{
    return ThisSystem == System::Mac ? QKeySequence(u"Ctrl+Backspace"_s) : QKeySequence(QKeySequence::Delete);
}

} // namespace daybook::keys

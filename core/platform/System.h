#pragma once

#include <QtGlobal>

namespace daybook {

enum class System { Linux, Mac, Windows };

/// For what differs between systems without calling them, such as a client's folder. Every branch is then compiled
/// everywhere.
#if defined(Q_OS_WIN)
inline constexpr System ThisSystem = System::Windows;
#elif defined(Q_OS_DARWIN)
inline constexpr System ThisSystem = System::Mac;
#else
inline constexpr System ThisSystem = System::Linux;
#endif

} // namespace daybook

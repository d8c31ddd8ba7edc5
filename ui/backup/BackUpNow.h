#pragma once

#include "ui/store/AsyncStore.h"

namespace daybook {

/// Makes a backup in the background and announces how it went. `finished` runs either way, unless `context` is gone.
void backUpNow(AsyncStore &store, const QObject *context = nullptr, const std::function<void()> &finished = {});

} // namespace daybook

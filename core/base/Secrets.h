#pragma once

#include "core/base/Strings.h"

namespace daybook {

/// Replaces private keys, tokens of well-known shapes and passwords in URLs with `[masked]`. Returns how many.
int maskSecrets(QString &text);

} // namespace daybook

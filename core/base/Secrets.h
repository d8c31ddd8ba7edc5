#pragma once

#include "core/base/Strings.h"

namespace daybook {

/// Replaces private keys, tokens of well-known shapes and passwords in URLs with `[masked]`. Returns how many.
int maskSecrets(QString &text);

/// For what people say in a conversation, into which they paste command lines and .env files: `PASSWORD=…` too.
QString withPastedSecretsMasked(QString text);

} // namespace daybook

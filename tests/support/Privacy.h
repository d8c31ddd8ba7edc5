#pragma once

#include <QString>

namespace daybook::test {

/// Whether a file or folder exists, and gives no other user any right.
bool isForThisUserAlone(const QString &path);

} // namespace daybook::test

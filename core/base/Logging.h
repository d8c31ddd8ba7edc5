#pragma once

#include <QLoggingCategory>

namespace daybook {

Q_DECLARE_LOGGING_CATEGORY(storeLog)

} // namespace daybook

#include "core/base/Logging.h"

namespace daybook {

Q_LOGGING_CATEGORY(storeLog, "daybook.store", QtInfoMsg)

} // namespace daybook

#pragma once

#include "core/transfer/Import.h"

class QWidget;

namespace daybook {

/// What importing one file did, or would do, or why it cannot be done.
QWidget *importCard(const QString &path, const Result<ImportSummary> &outcome);

} // namespace daybook

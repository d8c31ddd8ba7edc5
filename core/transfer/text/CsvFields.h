#pragma once

#include "core/base/Result.h"
#include "core/records/Patch.h"

/// The columns that a CSV export has after the first release's ten: one for each later field of an entry.
namespace daybook::transfer {

QStringList laterColumnNames();

/// In that order, and quoted. A list or an object is JSON.
QStringList laterCells(const Content &entry);

/// What a cell in one of those columns says.
Result<Patch> readLaterCell(const QString &column, const QString &cell);

} // namespace daybook::transfer

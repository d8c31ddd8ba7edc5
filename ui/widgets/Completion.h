#pragma once

#include "core/records/Counts.h"

class QLineEdit;

namespace daybook {

/// The names without their counts, in the same order.
QStringList namesOf(const QList<NamedCount> &counts);

/// Makes a field offer those of `names` that contain what is typed. Call it again to replace the names.
void completeWith(QLineEdit *field, const QStringList &names);

} // namespace daybook

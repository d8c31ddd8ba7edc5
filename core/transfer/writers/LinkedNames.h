#pragma once

#include "core/transfer/writers/Selection.h"

namespace daybook::transfer {

/// Obsidian follows `[[Name]]` only to a file of that name. This finds what the links of an export call each record.
class LinkedNames
{
public:
    explicit LinkedNames(Selection &selection);

    /// The name that most links to the record use, or empty text if there is no link.
    QString of(const Record &record) const;

private:
    using Uses = QMap<QString, qint64>; ///< By linktext::keyOf().

    QHash<QUuid, Uses> m_bound;
    Uses m_unbound;
};

} // namespace daybook::transfer

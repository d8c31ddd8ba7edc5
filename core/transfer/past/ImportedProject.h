#pragma once

#include "core/base/Strings.h"

namespace daybook {

/// One project's share of an import of conversations or commits.
struct ImportedProject
{
    QString name; ///< Empty for none.
    qint64 added = 0;
    qint64 changed = 0;
    bool isCaptureOff = false; ///< So it was left out.
    bool isSynced = false;     ///< Sync sends its entries to the remote.

    QString label() const;
    /// `12 new entries, 1 changed`, or why there are none.
    QString outcome() const;
    /// The two as one line.
    QString text() const { return label() + u": "_s + outcome(); }
};

} // namespace daybook

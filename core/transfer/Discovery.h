#pragma once

#include "core/transfer/ImportedSources.h"

namespace daybook {

/// Another tool's file or folder, conversations or a repository's history, which importPath() can read.
struct FoundSource
{
    QString tool;
    QString path;
    imported::State state = imported::State::Never;
    bool isPast = false;      ///< Conversations or git history.
    qint64 conversations = 0; ///< How many it holds.

    bool mayHaveNews() const { return state != imported::State::Current; }
    /// `imported already`, `changed since its import`, or empty text.
    QString stateText() const;
    bool operator==(const FoundSource &) const = default;
};

/// Looks in other tools' usual places, and in those that their settings name. The store itself is left out.
/// Each has its state, if the store exists and can be read. The repository around `folder` is among them.
QList<FoundSource> findImportSources(Store &store, const QString &folder = {});

} // namespace daybook

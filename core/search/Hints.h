#pragma once

#include "core/search/Search.h"

#include <QSet>

namespace daybook {

struct HintRequest
{
    /// The prompt, the path relative to the repository's root, or what a failed command printed. Of any length.
    QString text;
    QString project;           ///< Where the conversation is.
    QSet<RecordId> told;       ///< These are not given again.
    QStringList formerPaths;   ///< The file's earlier names.
    QStringList mutedProjects; ///< Nothing of these is given.
};

/// Finds what is worth saying without being asked: at most two records, best first, and mostly none. It never gives a
/// private or a replaced record. A hit's passage starts with what matters, so it may be shortened from its end.
class Hints
{
public:
    Hints(Store &store, Caller caller);

    /// Records that clearly bear on a prompt. Another project's need stronger evidence.
    Result<QList<Hit>> forPrompt(const HintRequest &request) const;
    /// Decisions and warnings that have the file among their `files`, or name its path. Never another project's.
    Result<QList<Hit>> forFile(const HintRequest &request) const;
    /// Records of the same error, each with the passage that holds the fix.
    Result<QList<Hit>> forFailure(const HintRequest &request) const;

private:
    Store &m_store;
    Caller m_caller;
};

} // namespace daybook

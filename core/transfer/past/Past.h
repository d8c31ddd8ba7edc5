#pragma once

#include "core/transfer/Import.h"

/// Past work as entries: conversations with coding agents, and git history. docs/past.md has the rules.
/// An agent may preview such an import, but only the person may run one.
namespace daybook::past {

/// The values of Content::source.
constexpr QLatin1StringView ConversationSourceName("conversation");
constexpr QLatin1StringView GitSourceName("git");

/// For importPath(): the outcome if `path` is a conversation, a folder of them or a `.git`, and else nothing.
std::optional<Result<ImportSummary>> importIfPast(Store &store, const Caller &caller, const QString &path,
                                                  const ImportOptions &options);

/// Whether importIfPast() would take it.
bool isPast(const QString &path);

/// The history of the repository that `folder` is in, as one change.
Result<ImportSummary> importGit(Store &store, const Caller &caller, const QString &folder,
                                const ImportOptions &options = {});

/// Whether new conversations are imported by themselves.
bool isFollowing();
Result<> setFollowing(bool isOn);

/// For the hooks, once they have answered. If following is on, it imports the conversations of all clients that were
/// written to since it was turned on, and have come to rest. `ended` is the transcript of one that has just ended.
Result<> followConversations(Store &store, const QString &ended = {});

} // namespace daybook::past

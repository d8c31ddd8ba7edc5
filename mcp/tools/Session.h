#pragma once

#include "core/base/Json.h"
#include "core/records/Store.h"

namespace daybook::mcp {

enum class ToolSet {
    All,
    Lean, ///< The few that daily work needs, for clients that load every schema.
};

/// What tools, resources and prompts know about the client that they serve.
struct Session
{
    Store &store;
    QString folder; ///< Where the client was started.
    QString clientName;
    ToolSet tools = ToolSet::All;

    Caller caller() const { return Caller::agent(clientName); }
    /// The project of `folder`, or empty.
    Result<QString> project() const;
    /// Expands `~`, and takes a relative path from `folder`.
    QString absolutePath(const QString &path) const;
};

} // namespace daybook::mcp

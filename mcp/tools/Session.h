#pragma once

#include "core/base/Json.h"
#include "core/projects/Workplace.h"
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
    QString folder; ///< Where the client works.
    QString clientName;
    QStringList otherFolders; ///< Of a workspace that has several.
    bool lacksRoots = false;  ///< The client was to say which folders it has open, and has not.
    /// For a client whose folders are not this machine's. It stands in for the project of `folder`.
    std::optional<QString> namedProject;
    QString clientProcess; ///< Its mark, if the client started this one.
    ToolSet tools = ToolSet::All;
    QString conversation;        ///< The one that makes this call, if that is known.
    mutable QList<Record> shown; ///< What this call's reply holds, for that conversation's receipt.

    Caller caller() const;
    /// Call it for each record that a reply shows. No hint tells of it after that.
    void noteShown(const Record &record) const;
    void noteShown(const QList<Record> &records) const;
    Result<Workplace> place() const;
    /// That of place(), or empty.
    Result<QString> project() const;
    /// Expands `~`, and takes a relative path from `folder`.
    QString absolutePath(const QString &path) const;
};

} // namespace daybook::mcp

#pragma once

#include "core/records/Record.h"

namespace daybook {

/// Who made a change.
struct Actor
{
    /// The numbers are part of the store's format.
    enum class Role {
        Window = 0,
        CommandLine = 1,
        Hook = 2,
        Import = 3,
        Agent = 4,   ///< An MCP client.
        Outside = 5, ///< Another program that wrote to `journal_entries`.
        Merge = 6,   ///< Daybook itself, settling what two devices did at once.
        Other = 7,   ///< One that a later Daybook knows. Change::unknown has its name.
    };

    Role role = Role::CommandLine;
    QString name; ///< The MCP client's name, or the format of an import.

    /// Not the person: its secrets are masked, and it cannot touch the private flag.
    bool isAutomatic() const { return role == Role::Agent || role == Role::Hook; }
    QString displayName() const;
    bool operator==(const Actor &) const = default;
};

/// On whose behalf the store is read or written, and so whether private records exist.
struct Caller
{
    Actor actor;
    bool seesPrivate = false;
    bool seesStaged = false; ///< It is the long work that stages records.
    QString conversation;    ///< The client's id of it, if that is known.

    static Caller window() { return {{Actor::Role::Window, {}}, true}; }
    static Caller commandLine(bool withPrivate = false) { return {{Actor::Role::CommandLine, {}}, withPrivate}; }
    static Caller hook() { return {{Actor::Role::Hook, {}}, false}; }
    static Caller agent(const QString &client) { return {{Actor::Role::Agent, client}, false}; }

    /// Who may see a record. visibleRecords() says the same in SQL.
    bool sees(const Record &record) const
    {
        return (seesPrivate || !record.isHidden) && (seesStaged || !record.isStaged);
    }
};

} // namespace daybook

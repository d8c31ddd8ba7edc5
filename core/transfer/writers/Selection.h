#pragma once

#include "core/records/Listing.h"
#include "core/transfer/Export.h"

#include <map>

namespace daybook::transfer {

/// The live records that an export holds, in the order in which it writes them: entries by date, notes in the order
/// added, and memories each before those below it. This is the one place that keeps private records out of an export.
class Selection
{
public:
    struct Item
    {
        RecordId id = 0;
        int depth = 0; ///< Of a memory. The top level is 0.
        QString project;
        bool isHidden = false;
    };

    Selection(Connection &sql, const Caller &caller, const ExportOptions &options);

    Connection &sql() const { return m_sql; }
    const Caller &caller() const { return m_caller; }
    const ExportScope &scope() const { return m_options.scope; }
    const QList<Item> &items(Kind kind) const { return m_items.at(kind); }
    QList<RecordId> ids() const;
    Tally tally() const;
    Tally privateTally() const;

    void checkStop() const { m_options.task.checkStop(); }

    /// Keeps the order by date within a project. Entries with no project come last.
    void sortEntriesByProject();

    /// Loads the records one at a time, reports progress, and throws StorageFailure once a stop is requested.
    void forEach(Kind kind, const std::function<void(const Record &, int depth)> &visit);

private:
    bool isWanted(const Item &item) const;
    QList<listing::Stub> stubsOf(Kind kind) const;
    void selectMemories();

    Connection &m_sql;
    Caller m_caller;
    const ExportOptions &m_options;
    QSet<RecordId> m_chosen;
    std::map<Kind, QList<Item>> m_items{{Kind::Entry, {}}, {Kind::Memory, {}}, {Kind::Note, {}}, {Kind::Other, {}}};
    ProgressMeter m_meter;
    qint64 m_visited = 0;
};

} // namespace daybook::transfer

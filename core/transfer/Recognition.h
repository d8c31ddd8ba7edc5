#pragma once

#include "core/records/Record.h"
#include "core/storage/Connection.h"

#include <QHash>

namespace daybook::transfer {

struct Incoming;

/// Finds the record that an earlier import made of an incoming one, whatever has become of it since. It lasts for one
/// import, so that the second of two identical records in a source is matched with the second one in the store.
class Recognition
{
public:
    struct Match
    {
        QUuid uid; ///< The one to give the record if it is new.
        std::optional<Record> record;
        /// `record` was there first, under another uid, and the incoming one was merged into it by its position.
        bool isAlias = false;
    };

    explicit Recognition(Connection &sql) : m_sql(sql) {}

    Match match(const Incoming &incoming);
    /// Makes match() find `record` for the memory with this uid from now on.
    void rememberAlias(const QUuid &uid, const Record &record);

private:
    Match matchEntryByText(const Content &entry, const QUuid &first);
    QUuid uidInSource(const Incoming &incoming);

    Connection &m_sql;
    QHash<QUuid, qint64> m_twinsSeen;
    QHash<QUuid, size_t> m_textsSeen;
    QHash<QUuid, QList<RecordId>> m_editedTwins; ///< Those that no incoming twin has been matched with yet.
};

/// Every version that a record has had, except those that were undone.
QList<Content> standingVersions(Connection &sql, const Record &record);

} // namespace daybook::transfer

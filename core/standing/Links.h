#pragma once

#include "core/records/Caller.h"
#include "core/records/StoreListener.h"

#include <QSet>

/// What `[[Title]]` and `[[42]]` lead to. A link is bound to its record's uid when it is written, so it outlives a
/// renaming and holds where numbers differ. One that had no record then goes by the name, now or earlier.
namespace daybook::links {

struct Link
{
    QString key; ///< What stands in the brackets, as linktext::keyOf() gives it.
    Record target;
};

/// The record's links that lead to a live record that the caller may see, in the order written.
QList<Link> from(Connection &sql, const Caller &caller, const Record &record, qsizetype most);
/// The live records that link to it, the last added first.
QList<Record> to(Connection &sql, const Caller &caller, const Record &record, qsizetype most);

/// Binds the links in what an add, an edit or an import wrote, as part of the same change.
class Binder final : public StoreListener
{
public:
    void recordWritten(const Record *before, const Record *after) override;
    void complete(Transaction &tx) override;

private:
    QSet<RecordId> m_written;
};

} // namespace daybook::links

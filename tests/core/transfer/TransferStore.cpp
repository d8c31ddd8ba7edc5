#include "tests/core/transfer/TransferStore.h"

#include "core/records/RecordJson.h"
#include "core/records/RecordTable.h"

namespace daybook::test {

ImportSummary TransferStore::importFile(const QString &path, const Caller &caller)
{
    return must(importPath(store, caller, path));
}

ImportSummary TransferStore::importText(const QByteArray &bytes, const ImportOptions &options)
{
    return must(importBytes(store, Caller::window(), bytes, options));
}

QString TransferStore::exportAs(const QString &name, const ExportScope &scope, const Caller &caller)
{
    return must(exportTo(store, caller, folder.filePath(name), must(exportFormatOf(name)), {.scope = scope})).path;
}

QList<Record> TransferStore::all(Kind kind)
{
    return must(store.read([kind](Connection &sql) -> Result<QList<Record>> {
        return records::all(sql, "WHERE kind = ? AND state = 0 ORDER BY number", kind);
    }));
}

MemoryNode TransferStore::memory(const Position &position)
{
    return must(MemoryTree(store, Caller::window()).find(position));
}

QStringList TransferStore::dump(const QList<Kind> &kinds)
{
    QStringList lines;
    for (const Kind kind : kinds) {
        for (const Record &record : all(kind)) {
            const Access access =
                must(store.read([&](Connection &sql) { return Result<Access>(accesses::of(sql, record.id)); }));
            const Json fields{kindName(kind),
                              record.number,
                              record.uid.toString(),
                              record.isHidden,
                              access.count,
                              access.last.value_or(Instant()).time_since_epoch().count(),
                              patchToJson({~Fields(), record})};
            lines << QString::fromStdString(dumpJson(fields));
        }
    }
    return lines;
}

} // namespace daybook::test

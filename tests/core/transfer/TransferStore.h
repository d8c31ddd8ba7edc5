#pragma once

#include "core/base/Json.h"
#include "core/memory/MemoryTree.h"
#include "core/transfer/Export.h"
#include "core/transfer/Import.h"
#include "tests/support/TempStore.h"

namespace daybook::test {

/// A store to import into and export from, and ways to look at all that it holds.
struct TransferStore : TempStore
{
    ImportSummary importFile(const QString &path, const Caller &caller = Caller::window());
    ImportSummary importText(const QByteArray &bytes, const ImportOptions &options = {});
    /// Exports to `name` in the store's folder, in the format that the name asks for, and returns the path.
    QString exportAs(const QString &name, const ExportScope &scope = {}, const Caller &caller = Caller::window());

    /// Live records, in the order added.
    QList<Record> all(Kind kind);
    MemoryNode memory(const Position &position);
    Record edit(const Record &record, const Patch &patch) { return must(records().edit(record.id, patch)).record; }
    /// Every field of every live record of these kinds, a line each.
    QStringList dump(const QList<Kind> &kinds = {Kind::Entry, Kind::Memory, Kind::Note});
    /// Where and why, as one text.
    static QString skips(const ImportSummary &summary) { return summary.skippedLines(100).join(u'\n'); }
};

} // namespace daybook::test

#include "ui/transfer/TransferRequests.h"

#include "core/base/Text.h"
#include "core/history/History.h"
#include "core/memory/MemoryTree.h"

namespace daybook::transferrequests {

ReadRequest<ExportCounts> countForExport(const Caller &caller, ExportFormat format, const Result<ExportScope> &scope)
{
    return [caller, format, scope](Store &store) -> Result<ExportCounts> {
        RETURN_IF_FAILED(scope);
        const Result<Tally> held = countExport(store, caller, format, *scope);
        RETURN_IF_FAILED(held);
        const Result<qint64> privateInScope = countPrivateInExport(store, format, *scope);
        RETURN_IF_FAILED(privateInScope);
        return ExportCounts{*held, *privateInScope};
    };
}

LongRequest<ExportSummary> exportFile(const QString &path, const Caller &caller, ExportFormat format,
                                      const Result<ExportScope> &scope)
{
    return [path, caller, format, scope](Store &store, const Task &task) -> Result<ExportSummary> {
        RETURN_IF_FAILED(scope);
        return exportTo(store, caller, path, format, {.scope = *scope, .mayReplace = true, .task = task});
    };
}

ReadRequest<QList<std::pair<QString, QUuid>>> parents()
{
    return [](Store &store) {
        constexpr Slice Shown{.limit = 40};
        const MemoryTree tree(store, Caller::window());
        QList<std::pair<QString, QUuid>> found;
        for (const MemoryNode &top : tree.childrenOf({}, Shown).value_or(Page<MemoryNode>()).items) {
            const QString name = oneLine(top.record.title, 40);
            found.append({name, top.record.uid});
            for (const MemoryNode &inside : tree.childrenOf(top.record.uid, Shown).value_or(Page<MemoryNode>()).items)
                found.append({name + u" › "_s + oneLine(inside.record.title, 40), inside.record.uid});
        }
        return found;
    };
}

ReadRequest<QList<FoundSource>> importSources()
{
    return [](Store &store) { return findImportSources(store); };
}

LongRequest<ImportSummary> importFile(const QString &path, const ImportOptions &options)
{
    return [path, options](Store &store, const Task &task) {
        ImportOptions followed = options;
        followed.task = task;
        return importPath(store, Caller::window(), path, followed);
    };
}

LongRequest<void> undo(const QList<ChangeId> &changes)
{
    return [changes](Store &store, const Task &) -> Result<> {
        for (const ChangeId change : changes)
            RETURN_IF_FAILED(History(store, Caller::window()).undo(change));
        return {};
    };
}

} // namespace daybook::transferrequests

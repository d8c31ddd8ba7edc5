#pragma once

#include "core/history/History.h"
#include "ui/store/AsyncStore.h"

namespace daybook {

/// Shows in the status line that a large change is being undone. History::undo() cannot be stopped.
inline SharedTask beginUndoing(AsyncStore &store)
{
    return store.beginTask(tr("Undoing…"), false);
}

/// Runs `request`, which undoes `change`: in turn with the person's other writes, or as long work if the change is so
/// large that it would hold them up. `done` takes the Result<T>.
template <typename T, typename Done>
void runUndo(AsyncStore &async, const QObject *context, ChangeId change, const LongRequest<T> &request,
             const Done &done)
{
    const ChangeRequest<std::optional<T>> ifSmall = [change, request](Store &store) -> Result<std::optional<T>> {
        constexpr qint64 MostRecords = 1'000;
        if (History(store, Caller::window()).summary(change).value_or(ChangeSummary()).recordCount > MostRecords)
            return std::optional<T>();
        const Result<T> undone = request(store, {});
        RETURN_IF_FAILED(undone);
        return std::optional<T>(*undone);
    };
    async.run(context, ifSmall, [&async, context, request, done](const Result<std::optional<T>> &undone) {
        if (!undone)
            done(Result<T>(undone.error()));
        else if (undone->has_value())
            done(Result<T>(**undone));
        else
            async.runLong(beginUndoing(async), context, request, done);
    });
}

} // namespace daybook

#include "core/merge/Merge.h"
#include "core/platform/FileSystem.h"
#include "core/storage/PartialFolder.h"
#include "core/storage/Schema.h"
#include "core/storage/Snapshot.h"

namespace daybook::merge {

Result<> readSource(const Store &target, const QString &path, const Database::Work &work)
{
    const files::Identity identity = files::identity(path);
    if (identity.isNull())
        return Error{ErrorCode::NotFound, tr("There is no file %1.").arg(path)};
    if (identity == files::identity(target.path()))
        return Error{ErrorCode::Invalid, tr("%1 is this store itself, so there is nothing to merge.").arg(path)};

    return guarded([&]() -> Result<> {
        Connection source(path, Connection::Mode::ReadOnly);
        source.execute("BEGIN");
        const auto kind = schema::identify(source);
        RETURN_IF_FAILED(kind);
        if (*kind != schema::FileKind::Current && *kind != schema::FileKind::Older)
            return Error{ErrorCode::Invalid, tr("%1 is not a Daybook store, so it has no history to merge.").arg(path)};
        if (Backlog backlog; *kind == schema::FileKind::Current && backlog.read(source) && backlog.isEmpty())
            return work(source);
        source.execute("COMMIT");

        const auto folder = PartialFolder::make(target.path());
        RETURN_IF_FAILED(folder);
        Store copy({(*folder)->filePath(u"source.db"_s), (*folder)->path()}, target.clock(), {});
        RETURN_IF_FAILED(copyDatabase(path, copy.path()));
        return copy.read(work);
    });
}

} // namespace daybook::merge

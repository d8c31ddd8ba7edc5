#include "core/transfer/StoreFiles.h"

#include "core/platform/FileSystem.h"
#include "core/platform/Paths.h"

namespace daybook::transfer {

bool isPartOfStore(const QString &path, const QString &storePath)
{
    const files::Identity identity = files::identity(path);
    const QString store = paths::real(storePath);
    return !identity.isNull() && !store.isEmpty()
           && std::ranges::any_of(std::array{u""_s, u"-wal"_s, u"-shm"_s, u"-journal"_s},
                                  [&](const QString &suffix) { return files::identity(store + suffix) == identity; });
}

} // namespace daybook::transfer

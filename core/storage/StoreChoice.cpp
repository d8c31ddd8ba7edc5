#include "core/storage/StoreChoice.h"

#include "core/storage/Schema.h"

#include <QFileInfo>

namespace daybook {

Result<bool> checkStoreChoice(const QString &path)
{
    if (!QFileInfo::exists(path))
        return false;
    return guarded([&]() -> Result<bool> {
        Connection sql(path, Connection::Mode::ReadOnly);
        RETURN_IF_FAILED(schema::identify(sql));
        return true;
    });
}

} // namespace daybook

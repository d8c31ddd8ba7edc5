#include "core/storage/Driver.h"

#include "core/base/Strings.h"

#include <QSqlDatabase>

namespace daybook {

void preloadSqlite()
{
    const QString name = u"daybook-preload"_s;
    if (QSqlDatabase::isDriverAvailable(u"QSQLITE"_s))
        QSqlDatabase::addDatabase(u"QSQLITE"_s, name);
    QSqlDatabase::removeDatabase(name);
}

} // namespace daybook

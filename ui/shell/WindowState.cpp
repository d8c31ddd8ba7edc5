#include "ui/shell/WindowState.h"

#include "core/platform/Paths.h"

#include <QSettings>

namespace daybook::windowstate {
namespace {

QString folderOf(const StoreOptions &store)
{
    return store.stateFolder + u"/windows"_s;
}

QSettings fileOf(const StoreOptions &store)
{
    return {folderOf(store) + u'/' + paths::storeKey(store.path) + u".ini"_s, QSettings::IniFormat};
}

} // namespace

QVariantMap load(const StoreOptions &store)
{
    return fileOf(store).value("state").toMap();
}

void save(const StoreOptions &store, const QVariantMap &state)
{
    if (paths::makePrivateFolder(folderOf(store)))
        fileOf(store).setValue("state", state);
}

} // namespace daybook::windowstate

#pragma once

#include "core/records/Store.h"

#include <QVariantMap>

/// What a store's window remembers between starts. It is kept in the state folder.
namespace daybook::windowstate {

QVariantMap load(const StoreOptions &store);
void save(const StoreOptions &store, const QVariantMap &state);

} // namespace daybook::windowstate

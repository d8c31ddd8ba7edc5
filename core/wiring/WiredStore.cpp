#include "core/wiring/WiredStore.h"

#include "core/merge/ConflictListener.h"
#include "core/receipts/ReceiptListener.h"
#include "core/search/IndexListener.h"
#include "core/standing/Links.h"

namespace daybook {

StoreListeners allListeners(Connection &sql)
{
    StoreListeners listeners;
    listeners.push_back(std::make_unique<IndexListener>(sql));
    listeners.push_back(std::make_unique<merge::ConflictListener>(sql));
    listeners.push_back(std::make_unique<links::Binder>());
    listeners.push_back(std::make_unique<ReceiptListener>(sql));
    return listeners;
}

WiredStore::WiredStore(StoreOptions options, const Clock &clock) : Store(std::move(options), clock, allListeners) {}

} // namespace daybook

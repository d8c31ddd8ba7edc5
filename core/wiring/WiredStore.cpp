#include "core/wiring/WiredStore.h"

namespace daybook {

WiredStore::WiredStore(StoreOptions options, const Clock &clock) : Store(std::move(options), clock) {}

} // namespace daybook

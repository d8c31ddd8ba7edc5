#pragma once

#include "core/records/Store.h"

namespace daybook {

/// A Store with the listeners of the layers above `records`. This is the one place that wires them in, so programs
/// and tests open a store through it.
class WiredStore : public Store
{
public:
    WiredStore(StoreOptions options, const Clock &clock);
};

/// For a lower layer that opens a store of its own.
StoreListeners allListeners(Connection &sql);

} // namespace daybook

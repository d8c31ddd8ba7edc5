#include "core/transfer/Import.h"
#include "tests/fuzz/Fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    using namespace daybook;
    using namespace daybook::test;
    const QByteArray bytes = QByteArrayView(bytesOf(data, size)).toByteArray();
    requireNoStorageFailure(importBytes(fuzzedStore().store, Caller::window(), bytes, {.isPreview = true}));
    return 0;
}

#include "core/base/Folding.h"
#include "core/search/Search.h"
#include "tests/fuzz/Fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    using namespace daybook;
    using namespace daybook::test;
    const QString query = fromUtf8(bytesOf(data, size));
    const Search search(fuzzedStore().store, Caller::window());
    const Result<EntryPage> page = search.entries({.query = query}, {});
    requireNoStorageFailure(page);
    requireNoStorageFailure(search.recall({{.query = query}}, {}));
    for (const Span &span : matchSpans(query, page ? page->highlight : QStringList()))
        require(span.length > 0 && span.start + span.length <= query.size(), u"A match lies within its text"_s);
    return 0;
}

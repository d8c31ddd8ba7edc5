#include "core/time/TimeExpression.h"
#include "core/time/TimeText.h"
#include "tests/fuzz/Fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    using namespace daybook;
    using namespace daybook::test;
    const QString text = fromUtf8(bytesOf(data, size));
    const Clock &clock = fuzzedStore().clock;
    if (const Result<TimeRange> range = parseTimeExpression(text, clock))
        require(!describe(*range, clock).isEmpty(), u"A period can be described"_s);
    findTimePhrase(text.split(u' '), clock);
    if (const auto time = parseIsoTime(text, clock.zone()))
        require(parseIsoTime(utcIsoTime(*time), clock.zone()) == time, u"A time that was read can be written"_s);
    return 0;
}

#include "core/transfer/readers/Formats.h"
#include "core/transfer/text/JsonFields.h"

namespace daybook::transfer {
namespace {

bool isNotesTool(const Source &source)
{
    return source.hasMember("notes") && !source.hasMember("format") && !source.hasMember("entries");
}

Result<> readNotesTool(Source &source, RecordSink &sink)
{
    const QTimeZone utc = QTimeZone::utc();
    return readJsonLists(*source.text, {"notes"}, [&](const JsonItem &item) {
        JsonFields fields(item.value);
        Incoming note{.where = item.where, .kind = Kind::Note, .content = {.body = fields.text("text")}};
        note.setDate(fields.time("at", utc));
        sink.addUnless(fields.fault(), std::move(note));
    });
}

} // namespace

const Reader notesToolReader{"notes-tool", isNotesTool, readNotesTool};

} // namespace daybook::transfer

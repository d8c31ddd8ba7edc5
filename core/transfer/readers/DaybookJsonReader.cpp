#include "core/transfer/RecordJson.h"

namespace daybook::transfer {
namespace {

bool isDaybookJson(const Source &source)
{
    return JsonFields(source.outline.members).text("format").trimmed().toLower().toStdString() == JsonFormatName;
}

Result<> readDaybookJson(Source &source, RecordSink &sink)
{
    if (const qint64 version = JsonFields(source.outline.members).count("version"); version > JsonFormatVersion) {
        return Error{ErrorCode::TooNew, tr("It was written by a newer Daybook (format %1; this one reads up to %2). "
                                           "Update Daybook to import it.")
                                            .arg(version)
                                            .arg(JsonFormatVersion)};
    }
    const QTimeZone utc = QTimeZone::utc();
    const std::vector lists{listName(Kind::Entry), listName(Kind::Memory), listName(Kind::Note)};
    return readJsonLists(*source.text, lists, [&](const JsonItem &item) {
        JsonFields fields(item.value);
        Incoming record = recordFromJson(fields, *std::ranges::find(ExportedKinds, item.list, listName), utc);
        record.where = item.where;
        sink.addUnless(fields.fault(), std::move(record));
    });
}

} // namespace

const Reader daybookJsonReader{"Daybook JSON", isDaybookJson, readDaybookJson};

} // namespace daybook::transfer

#include "core/transfer/ExportJson.h"

#include "core/base/Text.h"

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
    const auto read = [&](const JsonItem &item) {
        JsonFields fields(item.value);
        const auto listed = std::ranges::find(ExportedKinds, item.list, listName);
        Incoming record = importedRecord(fields, listed == ExportedKinds.end() ? Kind::Other : *listed, utc);
        if (record.kind == Kind::Other) {
            record.otherKind = fields.has("kind") ? fields.text("kind") : fromUtf8(item.list);
            if (record.uid.isNull() || kindNamed(record.otherKind) != Kind::Other)
                fields.refuse(
                    tr("It is in a list that this Daybook does not know, and lacks a uid or a kind of its own."));
        }
        record.where = item.where;
        sink.addUnless(fields.fault(), std::move(record));
    };
    return readJsonLists(*source.text, lists, read, OtherLists::Read);
}

} // namespace

const Reader daybookJsonReader{"Daybook JSON", isDaybookJson, readDaybookJson};

} // namespace daybook::transfer

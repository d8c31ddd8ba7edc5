#include "core/base/Text.h"
#include "core/records/Identity.h"
#include "core/transfer/readers/Formats.h"
#include "core/transfer/text/JsonFields.h"

namespace daybook::transfer {
namespace {

bool isHMemory(const Source &source)
{
    return source.hasMember("children") && source.hasMember("description");
}

void readHMemoryNode(const Json &node, const QUuid &parent, const QString &where, const QTimeZone &zone,
                     RecordSink &sink)
{
    JsonFields fields(node);
    const QString id = fields.text("id").trimmed();
    Incoming memory{.where = id.isEmpty() ? where : tr("id %1").arg(oneLine(id, 40)),
                    .kind = Kind::Memory,
                    .content = {.updatedAt = fields.time("updated_at", zone),
                                .title = fields.text("description"),
                                .body = fields.text("content"),
                                .tags = fields.tags("tags"),
                                .author = fields.text("author"),
                                .parent = parent},
                    .uid = QUuid::fromString(id),
                    .given = Field::Title | Field::Body | Field::Tags,
                    .access = {fields.count("access_count"), fields.time("last_accessed", zone)}};
    memory.setDate(fields.time("created_at", zone));
    if (memory.uid.isNull())
        memory.uid = derivedUid({u"h-memory"_s, parent.toString(), memory.content.title});

    const QUuid uid = memory.uid;
    const Json &children = fields.list("children");
    sink.addUnless(fields.fault(), std::move(memory));
    for (const Json &child : children)
        readHMemoryNode(child, uid, where, zone, sink);
}

Result<> readHMemory(Source &source, RecordSink &sink)
{
    const QTimeZone zone = source.clock.zone();
    return readJsonLists(*source.text, {"children"},
                         [&](const JsonItem &item) { readHMemoryNode(item.value, {}, item.where, zone, sink); });
}

} // namespace

const Reader hMemoryReader{"h-memory-mcp-server", isHMemory, readHMemory};

} // namespace daybook::transfer

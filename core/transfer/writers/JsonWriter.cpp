#include "core/records/Succession.h"
#include "core/time/TimeText.h"
#include "core/transfer/ExportJson.h"
#include "core/transfer/writers/OutputFile.h"
#include "core/transfer/writers/Writers.h"

namespace daybook::transfer {

void writeJson(Selection &selection, const Clock &clock, const QString &path)
{
    OutputFile file(path);
    file.write("{\n  \"format\": " + dumpJson(JsonFormatName) + ",\n  \"version\": " + dumpJson(JsonFormatVersion)
               + ",\n  \"exported_at\": " + dumpJson(utcIsoTime(clock.now())));
    for (const Kind kind : ExportedKinds) {
        file.write(",\n  " + dumpJson(listName(kind)) + ": [");
        // A record a line, so that grep and diff work on the file.
        std::string separator = "\n    ";
        selection.forEach(kind, [&](const Record &record, int) {
            const Access access = kind == Kind::Memory ? accesses::of(selection.sql(), record.id) : Access();
            const auto successor = succession::successorOf(selection.sql(), selection.caller(), record);
            file.write(std::exchange(separator, ",\n    ")
                       + dumpJson(exportedJson(record, access, successor ? successor->uid : QUuid())));
        });
        file.write(std::string_view(selection.items(kind).isEmpty() ? "]" : "\n  ]"));
    }
    std::map<std::string, std::string> otherLists;
    selection.forEach(Kind::Other, [&otherLists](const Record &record, int) {
        std::string &list = otherLists[otherListName(record.otherKind)];
        list += (list.empty() ? "\n    " : ",\n    ") + dumpJson(exportedJson(record, {}));
    });
    for (const auto &[name, list] : otherLists)
        file.write(",\n  " + dumpJson(name) + ": [" + list + "\n  ]");
    file.write(std::string_view("\n}\n"));
    file.close();
}

} // namespace daybook::transfer

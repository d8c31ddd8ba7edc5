#include "core/time/TimeText.h"
#include "core/transfer/text/Csv.h"
#include "core/transfer/text/CsvFields.h"
#include "core/transfer/writers/OutputFile.h"
#include "core/transfer/writers/Writers.h"

namespace daybook::transfer {

void writeCsv(Selection &selection, const QString &path)
{
    OutputFile file(path);
    // Excel reads UTF-8 only after a byte order mark. Rows end in LF, so that a CRLF inside a cell is known to be
    // meant.
    file.write(std::string_view("\xef\xbb\xbf"
                                "id,created_at,project,title,description,tags,pinned,private,updated_at,uid,"));
    file.write(laterColumnNames().join(u',') + u'\n');
    const auto flag = [](bool value) { return value ? u"true"_s : u"false"_s; };
    selection.forEach(Kind::Entry, [&](const Record &entry, int) {
        const QStringList cells{QString::number(entry.number),
                                utcIsoTime(entry.createdAt),
                                csvCell(entry.project),
                                csvCell(entry.title),
                                csvCell(entry.body),
                                csvCell(entry.tags.join(u',')),
                                flag(entry.isPinned),
                                flag(entry.isPrivate),
                                entry.updatedAt ? utcIsoTime(*entry.updatedAt) : QString(),
                                entry.uid.toString(QUuid::WithoutBraces)};
        file.write((cells + laterCells(entry)).join(u',') + u'\n');
    });
    file.close();
}

} // namespace daybook::transfer

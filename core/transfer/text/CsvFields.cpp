#include "core/transfer/text/CsvFields.h"

#include "core/base/Text.h"
#include "core/records/RecordJson.h"
#include "core/transfer/text/Csv.h"
#include "core/transfer/text/JsonFields.h"

namespace daybook::transfer {
namespace {

constexpr Fields LaterCsvFields = fieldsOn(Kind::Entry) & ~OriginalFields;

/// Every one of them with no value, which shows its type: null for a text.
const Json &blankLaterFields()
{
    static const Json blank = patchToJson({LaterCsvFields, {}});
    return blank;
}

} // namespace

QStringList laterColumnNames()
{
    QStringList names;
    for (const auto &field : blankLaterFields().items())
        names << fromUtf8(field.key());
    return names;
}

QStringList laterCells(const Content &entry)
{
    QStringList cells;
    for (const Json &value : patchToJson({LaterCsvFields, entry})) {
        if (value.is_boolean())
            cells << fromUtf8(dumpJson(value));
        else
            cells << (value.empty() ? QString()
                                    : csvCell(value.is_string() ? value.get<QString>() : fromUtf8(dumpJson(value))));
    }
    return cells;
}

Result<Patch> readLaterCell(const QString &column, const QString &cell)
{
    const std::string key = column.toStdString();
    Json value = member(blankLaterFields(), key);
    if (value.is_boolean()) {
        const std::optional<bool> flag = parseFlag(cell);
        value = flag ? Json(*flag) : Json(cell);
    } else if (!cell.isEmpty()) {
        value = value.is_null() ? Json(cell) : parseJson(cell.toStdString()).value_or(Json(cell));
    }
    return patchFromJson({{key, value}});
}

} // namespace daybook::transfer

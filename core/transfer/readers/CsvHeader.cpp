#include "core/transfer/readers/CsvHeader.h"

#include <QRegularExpression>

namespace daybook::transfer {
namespace {

/// In the order of CsvColumn, and for each from the likeliest to the least likely.
const std::array<QStringList, CsvColumnCount> &columnSynonyms()
{
    static const std::array<QStringList, CsvColumnCount> synonyms{
        u"date createdat created datetime dateandtime timestamp createdon createdtime datecreated creationdate "
        u"entrydate when day datum fecha 日期 日付"_s.split(u' '),
        u"time timeofday uhrzeit heure hora 时间"_s.split(u' '),
        u"project projectname repository repo projekt projet proyecto 项目"_s.split(u' '),
        u"title subject headline heading summary name task titel titre título 标题 タイトル"_s.split(u' '),
        u"description body text content details entry note notes message comment comments desc beschreibung "
        u"descripción 内容 描述"_s.split(u' '),
        u"tags tag labels label keywords categories category 标签 タグ"_s.split(u' '),
        u"pinned starred favorite favourite"_s.split(u' '),
        u"private"_s.split(u' '),
        u"updatedat updated modified lastmodified modifiedat lasteditedtime"_s.split(u' '),
        u"id"_s.split(u' '),
        u"uid"_s.split(u' '),
    };
    return synonyms;
}

/// `Created at (local)` gives `createdat`.
QString plainColumnName(const QString &cell)
{
    constexpr qsizetype Longest = 60;
    static const QRegularExpression noise(uR"(\(.*\)|\[.*\]|[^\p{L}\p{N}])"_s);
    return cell.size() > Longest ? QString() : cell.normalized(QString::NormalizationForm_KC).toLower().remove(noise);
}

CsvHeader readAsHeader(const CsvRow &row, char separator)
{
    CsvHeader header{separator, row, {}};
    QStringList names;
    for (const QString &cell : row.cells)
        names << plainColumnName(cell);
    for (size_t column = 0; column < CsvColumnCount; ++column) {
        for (const QString &synonym : columnSynonyms().at(column)) {
            if (const qsizetype index = names.indexOf(synonym); index >= 0 && !header.indexes.at(column))
                header.indexes.at(column) = index;
        }
    }
    if (!header.has(CsvColumn::Date))
        std::swap(header.indexes[size_t(CsvColumn::Date)], header.indexes[size_t(CsvColumn::Time)]);
    return header;
}

} // namespace

std::optional<CsvHeader> CsvHeader::find(TextFile &text)
{
    constexpr int RowsSearched = 30;
    std::optional<CsvHeader> best;
    for (const char separator : {',', ';', '\t', '|'}) {
        text.rewind();
        CsvRow row;
        for (int searched = 0; searched < RowsSearched && readCsvRow(text, separator, row);) {
            if (row.isBlank())
                continue;
            CsvHeader header = readAsHeader(row, separator);
            // One word such as "Notes" is a header only at the very top.
            const qsizetype needed = best ? best->knownCount() + 1 : std::min(searched + 1, 2);
            if (header.knownCount() >= needed && (header.has(CsvColumn::Title) || header.has(CsvColumn::Body)))
                best = std::move(header);
            ++searched;
        }
    }
    return best;
}

qsizetype CsvHeader::knownCount() const
{
    return std::ranges::count_if(indexes, [](const auto &index) { return index.has_value(); });
}

QStringList CsvHeader::ignoredNames() const
{
    QStringList names;
    for (qsizetype index = 0; index < row.cells.size(); ++index) {
        if (!row.cells[index].isEmpty() && std::ranges::find(indexes, std::optional(index)) == indexes.end())
            names << row.cells[index];
    }
    return names;
}

QString CsvHeader::cell(const CsvRow &of, CsvColumn column) const
{
    const std::optional<qsizetype> index = indexes.at(size_t(column));
    return index ? withoutFormulaGuard(of.cells.value(*index)) : QString();
}

void CsvHeader::skipIn(TextFile &text) const
{
    text.rewind();
    for (CsvRow above; readCsvRow(text, separator, above) && above.line < row.line;) {
    }
}

} // namespace daybook::transfer

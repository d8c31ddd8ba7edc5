#include "core/transfer/readers/CsvHeader.h"

#include "core/transfer/text/DateSpelling.h"

#include <QRegularExpression>

namespace daybook::transfer {
namespace {

/// In the order of CsvColumn, and for each from the likeliest to the least likely.
const std::array<QStringList, CsvColumnCount> &columnSynonyms()
{
    static const std::array<QStringList, CsvColumnCount> synonyms{
        u"date createdat created datetime dateandtime timestamp createdon createdtime datecreated creationdate "
        u"entrydate when day datum fecha 日期 日付 fulldate startdate start startedat started data 日時 作成日時 "
        u"作成日 创建时间 "
        u"创建日期 建立時間 날짜 생성일시 erstellt erstelltam erstellungszeit datedecréation fechadecreación criadoem дата"_s
            .split(u' '),
        u"time timeofday uhrzeit heure hora 时间 starttime 時刻"_s.split(u' '),
        u"project projectname repository repo projekt projet proyecto 项目"_s.split(u' '),
        u"title subject headline heading summary name task titel titre título 标题 タイトル notetitle 名称 名稱 名前 "
        u"件名 이름 "
        u"제목 nom nombre nome titolo naam"_s.split(u' '),
        u"description body text content details entry note notes message comment comments desc beschreibung "
        u"descripción 内容 描述 本文 メモ 备注 notiz descrição descrizione"_s.split(u' '),
        u"tags tag labels label keywords categories category 标签 タグ 태그 étiquettes etiquetas"_s.split(u' '),
        u"pinned starred favorite favourite"_s.split(u' '),
        u"private"_s.split(u' '),
        u"updatedat updated modified lastmodified modifiedat lasteditedtime"_s.split(u' '),
        u"id"_s.split(u' '),
        u"uid"_s.split(u' '),
        {}, // Only Daylio has these two.
        {},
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

/// Its `date` lacks the year, which stands in `full_date` or, in older files, in `year`.
void readAsDaylio(CsvHeader &header, const QStringList &names)
{
    for (const auto &[column, name] :
         {std::pair(CsvColumn::Mood, u"mood"_s), std::pair(CsvColumn::Tags, u"activities"_s),
          std::pair(CsvColumn::Date, u"fulldate"_s), std::pair(CsvColumn::Year, u"year"_s)}) {
        if (names.contains(name))
            header.indexes.at(size_t(column)) = names.indexOf(name);
    }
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
    if (names.contains(u"mood") && names.contains(u"activities") && names.contains(u"weekday"))
        readAsDaylio(header, names);
    if (!header.has(CsvColumn::Date))
        std::swap(header.indexes[size_t(CsvColumn::Date)], header.indexes[size_t(CsvColumn::Time)]);
    return header;
}

} // namespace

std::optional<CsvColumn> columnNamed(const QString &name)
{
    const QString plain = plainColumnName(name);
    for (size_t column = 0; column < CsvColumnCount; ++column) {
        if (columnSynonyms().at(column).contains(plain))
            return CsvColumn(column);
    }
    return std::nullopt;
}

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

QList<qsizetype> CsvHeader::otherColumns() const
{
    QList<qsizetype> others;
    for (qsizetype index = 0; index < row.cells.size(); ++index) {
        const QString name = plainColumnName(row.cells[index]);
        const bool repeatsTheDate = isDaylio() && (name == u"date" || name == u"weekday");
        if (!row.cells[index].isEmpty() && !repeatsTheDate
            && std::ranges::find(indexes, std::optional(index)) == indexes.end())
            others << index;
    }
    return others;
}

void CsvHeader::guessDate(TextFile &text)
{
    constexpr int RowsSampled = 50;
    static const QRegularExpression anotherDay(u"due|deadline|^end|until|birth|expir|remind|version"_s);
    static const QRegularExpression withYear(uR"((?<!\d)(19|20)\d\d(?!\d)|\d/\d\d?/\d\d)"_s);
    if (has(CsvColumn::Date))
        return;
    QList<qsizetype> candidates = otherColumns();
    candidates.removeIf([this](qsizetype index) { return plainColumnName(row.cells[index]).contains(anotherDay); });
    QSet<qsizetype> filled;
    skipIn(text);
    CsvRow sample;
    for (int count = 0; count < RowsSampled && !candidates.isEmpty() && readCsvRow(text, separator, sample); ++count) {
        candidates.removeIf([&](qsizetype index) {
            const QString value = sample.cells.value(index).trimmed();
            if (value.isEmpty() || sample.cells == row.cells)
                return false;
            filled.insert(index);
            const SpelledDate date = value.contains(withYear) ? readDate(value, QTimeZone::utc()) : SpelledDate();
            return !date.time && !date.isUnclear;
        });
    }
    candidates.removeIf([&filled](qsizetype index) { return !filled.contains(index); });
    isDateGuessed = !candidates.isEmpty();
    if (isDateGuessed)
        indexes.at(size_t(CsvColumn::Date)) = candidates.first();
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

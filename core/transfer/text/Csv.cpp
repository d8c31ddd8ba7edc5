#include "core/transfer/text/Csv.h"

namespace daybook::transfer {
namespace {

/// The most that a spreadsheet has.
constexpr qsizetype MostColumns = 16'384;

/// Text that already starts with apostrophes counts too, so that the guard can always be taken off exactly.
bool needsFormulaGuard(QStringView text)
{
    while (text.startsWith(u'\''))
        text = text.sliced(1);
    if (text.startsWith(u'\t') || text.startsWith(u'\r'))
        return true;
    text = text.trimmed();
    return !text.isEmpty() && QStringView(u"=+-@＝＋－＠").contains(text.front());
}

/// Reads up to and including the closing quote. False if there is none.
bool readQuoted(TextFile &text, std::string &cell)
{
    for (int byte = text.get(); byte != TextFile::End; byte = text.get()) {
        if (byte == '"') {
            if (text.peek() != '"')
                return true;
            text.get();
        }
        cell += char(byte);
    }
    return false;
}

QString readCell(TextFile &text, char separator, CsvRow &row)
{
    while (text.peek() == ' ')
        text.get();
    std::string quoted;
    const bool isQuoted = text.peek() == '"';
    if (isQuoted) {
        text.get();
        row.hasOpenQuote = !readQuoted(text, quoted);
    }
    std::string bare;
    for (int byte = text.peek(); byte != TextFile::End && byte != separator && byte != '\n' && byte != '\r';
         byte = text.peek()) {
        bare += char(text.get());
    }
    const bool isWhollyQuoted = isQuoted && bare.find_first_not_of(" \t") == std::string::npos;
    if (isQuoted && !isWhollyQuoted) {
        if (quoted.find_first_of(std::string{separator, '\n', '\r'}) != std::string::npos || quoted.ends_with('\\'))
            row.fault =
                tr("Its quotes do not pair up, as far as line %1. Double a quote in a cell.").arg(text.lineNumber());
        bare = '"' + quoted + '"' + bare;
    }
    const std::optional<QString> cell = decodeUtf8(isWhollyQuoted ? quoted : bare);
    if (!cell)
        row.fault = notUtf8Reason();
    return isWhollyQuoted ? cell.value_or(QString()) : cell.value_or(QString()).trimmed();
}

} // namespace

bool CsvRow::isBlank() const
{
    return fault.isEmpty() && std::ranges::all_of(cells, [](QStringView cell) { return cell.trimmed().isEmpty(); });
}

bool readCsvRow(TextFile &text, char separator, CsvRow &row)
{
    if (text.peek() == TextFile::End)
        return false;
    row = {.line = text.lineNumber()};
    int last = 0;
    do {
        QString cell = readCell(text, separator, row);
        if (row.cells.size() < MostColumns)
            row.cells << std::move(cell);
        last = text.get();
    } while (last == separator);

    if (last == '\r') {
        const bool isPair = text.peek() == '\n';
        if (isPair)
            text.get();
        for (QString &cell : row.cells)
            normaliseLineEnds(cell, isPair ? QStringView(u"\r\n") : QStringView(u"\r"));
    }
    return true;
}

QString csvCell(const QString &text)
{
    if (text.isEmpty())
        return {};
    return (needsFormulaGuard(text) ? u"\"'"_s : u"\""_s) + QString(text).replace(u'"', u"\"\""_s) + u'"';
}

QString withoutFormulaGuard(const QString &cell)
{
    return cell.startsWith(u'\'') && needsFormulaGuard(cell) ? cell.sliced(1) : cell;
}

} // namespace daybook::transfer

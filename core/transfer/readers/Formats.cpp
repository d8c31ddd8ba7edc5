#include "core/transfer/readers/Formats.h"

#include "core/base/Text.h"
#include "core/transfer/text/Csv.h"
#include "core/transfer/text/FrontMatter.h"

namespace daybook::transfer {
namespace {

/// The names in the first row, if that looks like the header of a table.
QStringList apparentColumns(TextFile &text)
{
    constexpr qsizetype LongestName = 40;
    for (const char separator : {',', ';', '\t'}) {
        text.rewind();
        CsvRow row;
        const auto isName = [](const QString &cell) {
            return !cell.isEmpty() && cell.size() <= LongestName && cell.front().isLetter();
        };
        if (readCsvRow(text, separator, row) && row.cells.size() > 1 && std::ranges::all_of(row.cells, isName))
            return row.cells;
    }
    return {};
}

QString whyUnknown(const Source &source)
{
    if (source.database)
        return tr("It is a database, but not of Daybook, claude-journal-mcp or claude-mem.");
    const std::string_view head = source.text->head();
    if (head.empty())
        return tr("It is empty.");
    if (head.starts_with("gAAAAA") || head.starts_with("JRNLv"))
        return tr("It is an encrypted jrnl journal. Export it first: %1").arg(JrnlExportCommand);
    // Text in brackets is more likely a journal with other dates than a broken list.
    if (source.outline.fault && head.starts_with('{'))
        return source.outline.fault->message;
    if (head.starts_with('[') && source.outline.fault)
        return tr(
            "It is neither JSON nor a jrnl journal, whose entries start with a line such as [2025-04-03 14:30] Title.");
    if (head.starts_with('{') || head.starts_with('['))
        return tr("It is JSON, but not that of Daybook, h-memory-mcp-server, notes-tool, server-memory, engram, Day "
                  "One or jrnl.");
    if (const QStringList columns = apparentColumns(*source.text); !columns.isEmpty())
        return tr("Its columns are %1. Name the one that holds the text \"title\" or \"description\".")
            .arg(oneLine(columns.join(u", "_s), 200));
    return tr("Its format is not one that Daybook knows. A table needs a header row that names its columns, such as "
              "date, title, description, project and tags, with commas, semicolons or tabs between them.");
}

} // namespace

QString archiveAdvice()
{
    return tr("It is a workbook, or an archive other than Day One's. Save a workbook as CSV, and unpack an archive.");
}

Result<const Reader *> chooseReader(const Source &source)
{
    if (source.text && source.text->head().starts_with(DocumentMark)) {
        return Error{ErrorCode::Invalid, tr("It is a Markdown document that Daybook wrote for reading. "
                                            "Import a .db, .json, .csv or folder export instead.")};
    }
    // From the most particular sign to the vaguest.
    for (const Reader *reader :
         {&engramFolderReader, &dayOneBundleReader, &markdownFolderReader, &claudeJournalReader, &claudeMemReader,
          &daybookJsonReader, &engramReader, &hMemoryReader, &dayOneReader, &jrnlJsonReader, &notesToolReader,
          &serverMemoryReader, &jrnlTextReader, &csvReader, &jrnlOldTextReader, &markdownFileReader}) {
        if (reader->recognises(source))
            return reader;
    }
    return Error{ErrorCode::Invalid, whyUnknown(source)};
}

} // namespace daybook::transfer

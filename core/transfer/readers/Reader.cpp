#include "core/transfer/readers/Reader.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/transfer/text/FrontMatter.h"

namespace daybook::transfer {
namespace {

QString whyUnknown(const Source &source)
{
    if (source.database)
        return tr("It is a database, but not of Daybook, claude-journal-mcp or claude-mem.");
    const std::string_view head = source.text->head();
    if (head.empty())
        return tr("It is empty.");
    if (head.starts_with("gAAAAA"))
        return tr("It is an encrypted jrnl journal. Export it first: jrnl --format json --file journal.json");
    // Text in brackets is more likely a journal with other dates than a broken list.
    if (source.outline.fault && head.starts_with('{'))
        return source.outline.fault->message;
    if (head.starts_with('[') && source.outline.fault)
        return tr(
            "It is neither JSON nor a jrnl journal, whose entries start with a line such as [2025-04-03 14:30] Title.");
    if (head.starts_with('{') || head.starts_with('['))
        return tr(
            "It is JSON, but not that of Daybook, h-memory-mcp-server, notes-tool, server-memory, engram or jrnl.");
    return tr("Its format is not one that Daybook knows. A table needs a header row that names its columns, such as "
              "date, title, description, project and tags, with commas, semicolons or tabs between them.");
}

} // namespace

void Incoming::setDate(std::optional<Instant> time)
{
    isDated = time.has_value();
    content.createdAt = time.value_or(Instant());
}

void Incoming::fitTitle()
{
    constexpr qsizetype MadeUpLength = 100;
    if (content.title.trimmed().isEmpty()) {
        content.title = oneLine(content.body.trimmed().section(u'\n', 0, 0), MadeUpLength);
    } else if (characterCount(content.title) > limits::NameCharacters) {
        content.body = content.body.isEmpty() ? content.title : content.title + u"\n\n"_s + content.body;
        content.title = oneLine(content.title, MadeUpLength);
    }
}

void RecordSink::addUnless(const QString &fault, Incoming record)
{
    if (fault.isEmpty())
        add(std::move(record));
    else
        skip(record.where, fault);
}

Result<const Reader *> chooseReader(const Source &source)
{
    if (source.text && source.text->head().starts_with(DocumentMark)) {
        return Error{ErrorCode::Invalid, tr("It is a Markdown document that Daybook wrote for reading. "
                                            "Import a .db, .json, .csv or folder export instead.")};
    }
    // From the most particular sign to the vaguest.
    for (const Reader *reader : {&markdownFolderReader, &claudeJournalReader, &claudeMemReader, &daybookJsonReader,
                                 &engramReader, &hMemoryReader, &jrnlJsonReader, &notesToolReader, &serverMemoryReader,
                                 &jrnlTextReader, &csvReader, &markdownFileReader}) {
        if (reader->recognises(source))
            return reader;
    }
    return Error{ErrorCode::Invalid, whyUnknown(source)};
}

} // namespace daybook::transfer

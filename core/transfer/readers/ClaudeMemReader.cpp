#include "core/transfer/readers/Formats.h"
#include "core/transfer/text/JsonFields.h"

namespace daybook::transfer {
namespace {

QStringList columnsOf(Connection &sql, const QString &table)
{
    return sql.column<QString>("SELECT name FROM pragma_table_info(?)", table);
}

bool isClaudeMem(const Source &source)
{
    return source.database && columnsOf(*source.database, u"observations"_s).contains(u"created_at_epoch"_s);
}

/// A row of a table whose columns vary by version. A missing column is empty.
struct ClaudeMemRow
{
    const Rows &rows;
    const QStringList &columns;

    QString text(QStringView column) const
    {
        const qsizetype index = columns.indexOf(column);
        return index < 0 ? QString() : rows.text(int(index));
    }

    QString firstOf(QStringView column, QStringView fallback) const
    {
        const QString value = text(column);
        return value.isEmpty() ? text(fallback) : value;
    }

    /// A JSON array that is kept as text. Any other text is a list of itself.
    QStringList list(QStringView column) const
    {
        const QString written = text(column);
        if (written.isEmpty())
            return {};
        if (Result<Json> json = parseJson(written.toStdString())) {
            const Json holder{{"list", std::move(*json)}};
            JsonFields fields(holder);
            if (QStringList items = fields.texts("list"); fields.fault().isEmpty())
                return items;
        }
        return {written};
    }
};

void appendSection(QString &body, const QString &heading, const QString &text)
{
    if (text.trimmed().isEmpty())
        return;
    body += body.isEmpty() ? QString() : u"\n\n"_s;
    body += heading.isEmpty() ? text : u"**%1**\n\n%2"_s.arg(heading, text);
}

QString asBullets(const QStringList &items)
{
    return items.isEmpty() ? QString() : u"- "_s + items.join(u"\n- "_s);
}

// The headings are not translated, since an entry is known again by its text.

Content observationContent(const ClaudeMemRow &row)
{
    Content entry{.title = row.text(u"title"), .tags = QStringList(row.text(u"type")) + row.list(u"concepts")};
    appendSection(entry.body, {}, row.text(u"subtitle"));
    appendSection(entry.body, {}, row.firstOf(u"narrative", u"text"));
    appendSection(entry.body, {}, asBullets(row.list(u"facts")));
    appendSection(entry.body, u"Files modified"_s, asBullets(row.list(u"files_modified")));
    return entry;
}

Content summaryContent(const ClaudeMemRow &row)
{
    Content entry{.title = row.text(u"request"), .tags = {u"session-summary"_s}};
    appendSection(entry.body, u"Investigated"_s, row.text(u"investigated"));
    appendSection(entry.body, u"Learned"_s, row.text(u"learned"));
    appendSection(entry.body, u"Completed"_s, row.text(u"completed"));
    appendSection(entry.body, u"Next steps"_s, row.text(u"next_steps"));
    appendSection(entry.body, u"Notes"_s, row.text(u"notes"));
    if (entry.title.trimmed().isEmpty() && !entry.body.isEmpty())
        entry.title = u"Session summary"_s;
    return entry;
}

void readClaudeMemTable(Source &source, RecordSink &sink, const QString &table,
                        Content (*contentOf)(const ClaudeMemRow &))
{
    constexpr qint64 LastMillisecond = 253'402'300'799'999;
    const QStringList columns = columnsOf(*source.database, table);
    for (Rows rows = source.database->query("SELECT * FROM " + table.toStdString()); rows.next(); ++source.done) {
        const ClaudeMemRow row{rows, columns};
        Incoming entry{.where = tr("id %1 of %2").arg(row.text(u"id"), table), .content = contentOf(row)};
        entry.content.project = row.firstOf(u"merged_into_project", u"project");
        entry.fitTitle();
        entry.fitTags();
        const qint64 milliseconds = row.text(u"created_at_epoch").toLongLong();
        if (row.text(u"type") == u"sensitive") {
            sink.skip(entry.where, tr("claude-mem marked it as sensitive."));
        } else if (milliseconds <= 0 || milliseconds > LastMillisecond) {
            sink.skip(entry.where, tr("Its created_at_epoch is not a time."));
        } else {
            entry.setDate(Instant(std::chrono::milliseconds(milliseconds)));
            sink.add(std::move(entry));
        }
    }
}

Result<> readClaudeMem(Source &source, RecordSink &sink)
{
    Connection &sql = *source.database;
    const bool hasSummaries = sql.hasTable(u"session_summaries"_s);
    source.total = sql.value("SELECT count(*) FROM observations").value_or(0)
                   + (hasSummaries ? sql.value("SELECT count(*) FROM session_summaries").value_or(0) : 0);
    readClaudeMemTable(source, sink, u"observations"_s, observationContent);
    if (hasSummaries)
        readClaudeMemTable(source, sink, u"session_summaries"_s, summaryContent);
    return {};
}

} // namespace

const Reader claudeMemReader{"claude-mem", isClaudeMem, readClaudeMem};

} // namespace daybook::transfer

#include "core/transfer/readers/Reader.h"
#include "core/transfer/text/DateSpelling.h"

namespace daybook::transfer {
namespace {

bool isClaudeJournal(const Source &source)
{
    return source.database && source.database->hasTable(u"journal_entries"_s);
}

Result<> readClaudeJournal(Source &source, RecordSink &sink)
{
    Connection &sql = *source.database;
    const QTimeZone utc = QTimeZone::utc();
    const QString where = tr("id %1");
    source.total = sql.value("SELECT count(*) FROM journal_entries").value_or(0);
    for (Rows rows =
             sql.query("SELECT id, created_at, project, title, description, tags FROM journal_entries ORDER BY id");
         rows.next(); ++source.done) {
        Incoming entry{
            .where = where.arg(rows.integer(0)),
            .content = {.project = rows.text(2), .title = rows.text(3), .body = rows.text(4), .tags = {rows.text(5)}},
            .isVerbatim = true};
        const QString date = rows.text(1);
        entry.setDate(readDate(date, utc).time);
        const bool isUnreadable = !entry.isDated && !date.isEmpty();
        sink.addUnless(isUnreadable ? whyNoDate(date) : QString(), std::move(entry));
    }
    return {};
}

} // namespace

const Reader claudeJournalReader{"claude-journal-mcp", isClaudeJournal, readClaudeJournal};

} // namespace daybook::transfer

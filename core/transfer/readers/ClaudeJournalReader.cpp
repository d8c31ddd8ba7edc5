#include "core/records/JournalTable.h"
#include "core/transfer/readers/Formats.h"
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
    const std::string select =
        "SELECT id, " + std::string(journaltable::EntryColumns) + " FROM journal_entries ORDER BY id";
    for (Rows rows = sql.query(select); rows.next(); ++source.done) {
        Incoming entry{
            .where = where.arg(rows.integer(0)), .content = journaltable::readEntry(rows, 1), .isVerbatim = true};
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

#include "core/records/LongWork.h"

#include "core/records/ChangeLog.h"
#include "core/records/Counts.h"
#include "core/records/RecordTable.h"

namespace daybook::longwork {

std::optional<Pending> pending(Connection &sql)
{
    Rows rows = sql.query("SELECT id, stage, first_record, first_revision, first_change FROM long_work");
    if (!rows.next())
        return std::nullopt;
    return Pending{rows.integer(0), Stage(rows.integer(1)), rows.integer(2), rows.integer(3), rows.integer(4)};
}

Pending begin(Connection &sql, Stage stage, ChangeId change)
{
    Pending work{.stage = stage,
                 .firstRecord = records::lastId(sql) + 1,
                 .firstRevision = changelog::firstRevisionOf(sql, change).value_or(changelog::lastRevision(sql) + 1),
                 .firstChange = change != 0 ? change : changelog::latestChange(sql) + 1};
    work.batch =
        sql.insert("INSERT INTO long_work(stage, first_record, first_revision, first_change) VALUES(?, ?, ?, ?)", stage,
                   work.firstRecord, work.firstRevision, work.firstChange);
    if (stage == Stage::Staging && change != 0)
        changelog::putInBatch(sql, change, work.batch);
    return work;
}

void publish(Connection &sql)
{
    sql.execute("UPDATE long_work SET stage = ?", Stage::Finishing);
    counts::publishStaged(sql);
}

void end(Connection &sql)
{
    sql.execute("DELETE FROM long_work");
}

std::string whileStaging(std::string_view column)
{
    return std::string("(SELECT w.").append(column).append(" FROM long_work w WHERE w.stage = ")
           + sqlLiteral(Stage::Staging) + ")";
}

} // namespace daybook::longwork

#include "tests/core/merge/Machine.h"

#include "core/history/History.h"
#include "core/history/Trash.h"
#include "core/records/RecordJson.h"
#include "core/records/RecordTable.h"
#include "core/records/Succession.h"
#include "core/standing/Suggestions.h"

#include <QProcess>

namespace daybook::test {
namespace {

QList<Record> recordsWhere(Store &store, const char *condition)
{
    return must(store.read([&](Connection &sql) -> Result<QList<Record>> { return records::all(sql, condition); }));
}

} // namespace

Record Machine::record(const QUuid &uid)
{
    return must(store.read([&](Connection &sql) -> Result<Record> {
        Record unknown;
        unknown.state = State::Absent;
        return records::byUid(sql, uid).value_or(unknown);
    }));
}

QUuid Machine::addMemory(const Position &parent, const QString &name, const QString &body)
{
    clock.advance(1s);
    return must(MemoryTree(store, Caller::window()).add(parent, {.title = name, .body = body})).record.uid;
}

Record Machine::memory(const Position &position)
{
    return must(MemoryTree(store, Caller::window()).find(position)).record;
}

void Machine::edit(const QUuid &uid, const Patch &patch)
{
    clock.advance(1s);
    must(records().edit(record(uid).id, patch));
}

void Machine::remove(const QUuid &uid)
{
    clock.advance(1s);
    must(records().remove({record(uid).id}));
}

void Machine::purge(const QUuid &uid)
{
    remove(uid);
    must(Trash(store, Caller::window()).purge({record(uid).id}));
}

QList<Conflict> Machine::conflicts()
{
    return must(Conflicts(store, Caller::window()).list({.limit = 1000})).items;
}

qint64 Machine::count(Kind kind)
{
    return must(
        store.read([&](Connection &sql) -> Result<qint64> { return counts::ofKind(sql, Caller::window(), kind); }));
}

merge::Outcome Machine::mergeFrom(Machine &other, const Caller &caller)
{
    must(other.store.open());
    return must(mergeFile(store, other.store.path(), caller));
}

void Machine::changeAtRandom(QRandomGenerator &random, bool withPrivacy)
{
    clock.advance(std::chrono::seconds(random.bounded(1, 90)));
    const auto pick = [&](const char *condition) {
        const QList<Record> all = recordsWhere(store, condition);
        return all.isEmpty() ? Record() : all.at(random.bounded(all.size()));
    };
    const QString name = u"name %1"_s.arg(random.bounded(4));
    const QString text = u"text %1"_s.arg(random.bounded(1000));
    const Record any = pick("WHERE state = 0 AND kind < 3 ORDER BY id");
    const Record someMemory = pick("WHERE state = 0 AND kind = 1 ORDER BY id");
    const QUuid place = random.bounded(4) == 0 ? QUuid() : pick("WHERE state = 0 AND kind = 1 ORDER BY id").uid;
    const Record trashed = pick("WHERE state IN (1, 2) ORDER BY id");
    Trash trash(store, Caller::window());
    History history(store, Caller::window());

    // The rules may refuse any of these, as they would a user.
    const auto attempt = [](const auto &result) {
        if (!result && result.error().code > ErrorCode::Conflict)
            throw std::runtime_error(result.error().message.toStdString());
    };
    if (random.bounded(4) == 0) {
        const Record entry = pick("WHERE state = 0 AND kind = 0 ORDER BY id");
        const Record other = pick("WHERE state = 0 AND kind = 0 ORDER BY id");
        const Record confirmed = pick("WHERE state = 0 AND instr(more, '\"confirmed\":true') ORDER BY id");
        const qint64 suggestion = pick("WHERE state = 0 AND kind = 4 ORDER BY id").number;
        Records agent = records(Caller::agent(u"claude"_s));
        switch (random.bounded(10)) {
        case 0:
            return attempt(agent.add(
                Kind::Entry,
                {.title = name, .body = text, .replaces = entry.id == 0 ? QList<QUuid>() : QList{entry.uid}}));
        case 1:
            return attempt(records().edit(entry.id, Patch().set(&Content::replaces, {other.uid})));
        case 2:
            return attempt(
                agent.edit(entry.id, Patch()
                                         .set(&Content::files, entry.files.mid(1) << text)
                                         .set(&Content::status, random.bounded(2) == 0 ? OpenStatus : DoneStatus)));
        case 3:
        case 4:
            return attempt(records().edit(any.id, Patch().set(&Content::isConfirmed, !any.isConfirmed)));
        case 5:
            return attempt(agent.edit(confirmed.id, Patch().set(&Content::body, text)));
        case 6:
            return attempt(agent.remove({confirmed.id}));
        case 7:
            return attempt(Suggestions(store, Caller::window()).accept(suggestion));
        default:
            return attempt(
                records().edit(any.id, Patch().set(&Content::body, u"[[%1]] [[%2]]"_s.arg(name).arg(entry.number))));
        }
    }
    switch (random.bounded(withPrivacy ? 17 : 15)) {
    case 0:
        return attempt(records().add(Kind::Entry, {.project = name, .title = name, .body = text}));
    case 1:
        return attempt(records().add(Kind::Note, {.body = text}));
    case 2:
    case 3:
    case 4:
        return attempt(records().add(Kind::Memory, {.title = name, .body = text, .parent = place}));
    case 5:
    case 6:
        return attempt(records().edit(any.id, Patch().set(&Content::body, text)));
    case 7:
        return attempt(records().edit(someMemory.id, Patch().set(&Content::title, name).set(&Content::tags, {name})));
    case 8:
    case 9:
        return attempt(records().edit(someMemory.id, Patch().set(&Content::parent, place)));
    case 10:
        return attempt(records().remove({any.id}));
    case 11:
        return attempt(trash.restore({trashed.id}));
    case 12:
        return attempt(trash.purge({trashed.id}));
    case 13:
        return attempt(history.undo(any.lastChange));
    case 14:
        for (const Conflict &conflict : conflicts().mid(0, 1))
            attempt(Conflicts(store, Caller::window()).settle(conflict.id, Conflicts::Choice(random.bounded(2))));
        return;
    case 15:
        return attempt(records().edit(any.id, Patch().set(&Content::isPrivate, true)));
    default:
        return attempt(records().edit(pick("WHERE state = 0 AND private = 1 ORDER BY id").id,
                                      Patch().set(&Content::isPrivate, false)));
    }
}

QUuid Machine::successorOf(const QUuid &uid, const Caller &caller)
{
    const Record entry = record(uid);
    return must(store.read([&](Connection &sql) -> Result<QUuid> {
        return succession::successorOf(sql, caller, entry).value_or(Record()).uid;
    }));
}

QStringList Machine::contents()
{
    QStringList lines;
    for (const Record &record : recordsWhere(store, "WHERE state <= 2 AND hidden = 0 ORDER BY uid")) {
        lines << record.uid.toString() + u' ' + QString::number(int(record.state)) + u' '
                     + QString::fromStdString(dumpJson(patchToJson(Patch::between({}, record))))
                     + (record.isByAgent ? u" by an agent "_s : u" "_s)
                     + successorOf(record.uid, Caller::hook()).toString();
    }
    return lines;
}

QSet<std::pair<QUuid, QUuid>> Machine::revisions()
{
    QSet<std::pair<QUuid, QUuid>> all;
    must(store.read([&](Connection &sql) -> Result<> {
        for (Rows rows = sql.query(
                 "SELECT r.uid, c.uid FROM revisions JOIN records r ON r.id = record JOIN changes c ON c.id = change");
             rows.next();)
            all.insert({rows.uuid(0), rows.uuid(1)});
        return {};
    }));
    return all;
}

void Machine::checkTree()
{
    must(store.read([](Connection &sql) -> Result<> {
        for (const Record &memory : records::all(sql, "WHERE state = 0 AND kind = 1"))
            RETURN_IF_FAILED(tree::checkPlace(sql, Caller::window(), memory));
        return {};
    }));
}

bool Machine::filesHold(const QByteArray &text) const
{
    if (ThisSystem == System::Windows) {
        const QString wal = store.path() + u"-wal"_s;
        return readFile(store.path()).contains(text) || (QFile::exists(wal) && readFile(wal).contains(text));
    }
    // grep, because closing the file here would drop this process's locks on it.
    return QProcess::execute(u"grep"_s, {u"-qsF"_s, QString::fromUtf8(text), store.path(), store.path() + u"-wal"_s})
           == 0;
}

quint32 seedCount(quint32 usual)
{
    const int asked = qEnvironmentVariableIntValue("DAYBOOK_SEEDS");
    return asked > 0 ? quint32(asked) : usual;
}

} // namespace daybook::test

#include "core/history/History.h"
#include "core/journal/Statistics.h"
#include "core/sync/Format.h"
#include "core/transfer/Export.h"
#include "core/transfer/Import.h"
#include "tests/core/sync/BareRemote.h"

namespace daybook::test {

/// What a later Daybook may write goes through this one whole.
class LaterFormatsTest : public QObject
{
    Q_OBJECT

    static Json line(const char *record, const char *kind, const Json &fields, const char *change)
    {
        return {{"record", record},
                {"kind", kind},
                {"state", "live"},
                {"fields", fields},
                {"parents", Json::array()},
                {"change",
                 {{"id", change},
                  {"stamp", "116159958220800000"},
                  {"time", "2026-03-02T14:05:00Z"},
                  {"device", Device},
                  {"role", "robot"},
                  {"action", "dream"},
                  {"mood", {1, 2}}}}};
    }

    static QList<Json> laterLines()
    {
        return {line(Entry, "entry",
                     {{"created_at", "2026-03-02T14:05:00Z"}, {"title", "known"}, {"weather", {{"sky", "grey"}}}},
                     "a81d2c3e-4f50-4a61-8b72-9c83d4e5f607"),
                line("4f1c9a52-7b0e-8d41-9c3a-5e2f6b7d8a90", "photo",
                     {{"created_at", "2026-03-02T14:05:00Z"}, {"parent", Entry}, {"pixels", 12}},
                     "b81d2c3e-4f50-4a61-8b72-9c83d4e5f607")};
    }

    static void receiveLaterLines(Machine &machine, const BareRemote &remote)
    {
        remote.sync(machine);
        QByteArray file = sync::headerLine(2);
        for (const Json &each : laterLines())
            file += dumpJson(each) + '\n';
        remote.rewrite(u"devices/%1/000001.jsonl"_s.arg(QLatin1StringView(Device)),
                       [&file](const QByteArray &) { return file; });
        remote.sync(machine);
    }

    static constexpr const char *Device = "0b5e7c1a-2d3f-4e60-a172-83b4c5d6e7f8";
    static constexpr const char *Entry = "3f1c9a52-7b0e-8d41-9c3a-5e2f6b7d8a90";

private slots:
    void linesArePassedOnThroughAMergeAndAnotherRemote()
    {
        const BareRemote first;
        const BareRemote second;
        Machine a;
        Machine b;
        receiveLaterLines(a, first);
        a.setBody(QUuid(Entry), u"edited here"_s);
        QCOMPARE(must(Statistics(a.store, Caller::window()).totals()).entries, 1);
        QCOMPARE(must(History(a.store, Caller::window()).list({})).size(), 3);

        b.mergeFrom(a);
        second.sync(b);
        QList<nlohmann::json> sent;
        for (const QString &text : second.text().split(u'\n'))
            sent << nlohmann::json::parse(text.toStdString(), nullptr, false);
        for (const Json &each : laterLines())
            QVERIFY2(sent.contains(nlohmann::json::parse(each.dump())), each.dump().c_str());
        QCOMPARE(b.record(QUuid(Entry)).unknown, Members({{u"weather"_s, R"({"sky":"grey"})"}}));
    }

    void recordsArePassedOnThroughJson()
    {
        const BareRemote remote;
        Machine a;
        Machine b;
        receiveLaterLines(a, remote);
        const auto exported = [](Machine &machine) {
            must(exportTo(machine.store, Caller::window(), machine.folder.filePath(u"all.json"_s), ExportFormat::Json));
            return Json::parse(readFile(machine.folder.filePath(u"all.json"_s)).toStdString());
        };
        const Json before = exported(a);
        QCOMPARE(before["photo"][0]["pixels"], 12);
        QCOMPARE(before["entries"][0]["weather"]["sky"], "grey");

        const ImportSummary summary = must(importPath(b.store, Caller::window(), a.folder.filePath(u"all.json"_s)));
        QCOMPARE(summary.skippedCount, 0);
        QCOMPARE(exported(b).dump(), before.dump());
        QVERIFY(!must(importPath(b.store, Caller::window(), a.folder.filePath(u"all.json"_s))).changesAnything());
    }

    void aKeyThatAScriptUsedForSomethingElseCostsNoRecord()
    {
        TempStore temp;
        must(importBytes(temp.store, Caller::window(), R"({"format": "daybook", "version": 1, "entries": [
            {"title": "t", "source": {"app": "x"}, "Status": "open", "confirmed": "yes", "properties": {"a": 1}}]})"));
        const Record entry = must(temp.records().get(Kind::Entry, 1));
        QCOMPARE(entry.properties, Members({{u"a"_s, "1"}, {u"source"_s, R"({"app":"x"})"}}));
        QCOMPARE(entry.status, u"open"_s);
        QVERIFY(entry.isConfirmed && entry.source.isEmpty());
    }

    void aFileIsOfTheOldestVersionThatHoldsItsLines()
    {
        const BareRemote remote;
        Machine a;
        Machine b;
        const QUuid uid = a.addEntry(u"plain"_s).uid;
        remote.sync(a);
        QVERIFY(!remote.text().contains(QString::fromUtf8(sync::headerLine(2).trimmed())));

        a.edit(uid, Patch().set(&Content::status, u"open"_s));
        const QUuid purged = a.addEntry(u"purged"_s).uid;
        remote.sync(a);
        a.purge(purged);
        remote.sync(a, b);
        const QStringList files = remote.deviceFiles();
        QCOMPARE(files.size(), 2);
        for (const int version : {1, 2})
            QVERIFY(remote.home.git(remote.url, {u"show"_s, u"HEAD:"_s + files[version - 1]})
                        .toUtf8()
                        .startsWith(sync::headerLine(version)));
        QCOMPARE(b.record(uid).status, u"open"_s);
    }
};

DAYBOOK_TEST(LaterFormatsTest);

} // namespace daybook::test

#include "LaterFormatsTest.moc"

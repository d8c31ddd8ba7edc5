#include "tests/core/architecture/Layers.h"
#include "tests/support/TempStore.h"

namespace daybook::test {

class ArchitectureTest : public QObject
{
    Q_OBJECT

private slots:
    void theSourcesKeepTheRules()
    {
        const QStringList violations = architectureViolations(sourceFile());
        for (const QString &violation : violations)
            qWarning().noquote() << violation;
        QVERIFY2(violations.isEmpty(),
                 "See above. The order and the known libraries are in tests/core/architecture/Layers.cpp.");
    }

    void everyLayerExists() { QCOMPARE(foldersMissingFrom(sourceFile()), QStringList()); }

    void namesFileAndLine_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *path, const char *source, const char *expected) {
            QTest::newRow(name) << QString::fromUtf8(path) << QByteArray(source) << QString::fromUtf8(expected);
        };
        row("a higher layer", "core/base/A.h", "\n#include \"core/sync/B.h\"",
            "2: includes core/sync/B.h, which is not below core/base");
        row("the same layer", "ui/notes/A.h", "#include \"ui/trash/B.h\"",
            "1: includes ui/trash/B.h, which is not below ui/notes");
        row("a higher library", "mcp/tools/A.h", "#include <ui/theme/B.h>",
            "1: includes ui/theme/B.h, which is not below mcp/tools");
        row("from a subfolder", "core/transfer/text/A.h", "#include \"core/doctor/B.h\"",
            "1: includes core/doctor/B.h, which is not below core/transfer");
        row("a relative path", "core/base/A.h", "#include \"../sync/B.h\"",
            "1: includes ../sync/B.h, which is not a path from the root into a layer");
        row("an unknown folder", "ui/new/A.h", "", "1: ui/new is missing from the order of layers");
        row("no folder", "core/A.h", "", "1: core is missing from the order of layers");
        row("a system header", "app/cli/A.cpp", "#  include <sys/un.h>",
            "1: includes the system header sys/un.h outside core/platform");
        row("/proc", "core/sync/A.cpp", "/* \n */ f(1'000, '\"', u\"/proc/self\");",
            "2: names /proc outside core/platform");
        row("an object for each thread", "core/base/A.cpp", "thread_local int a; thread_local QString b;",
            "1: uses thread_local, and not QThreadStorage");
        row("the connection's header", "ui/store/A.h", "#include \"core/storage/Connection.h\"",
            "1: includes core/storage/Connection.h above core");
        row("a connection", "mcp/tools/A.cpp", "f(\"//\", [](Connection &) {});", "1: uses Connection above core");
        row("a transaction", "app/gui/A.cpp", "void f(Transaction &tx);", "1: uses Transaction above core");
        row("an unnamed connection", "app/cli/A.cpp", "context.store.read([](auto &) {});",
            "1: uses store.read( above core");
        row("the database", "ui/shell/A.cpp", "file.database().close();", "1: uses .database() above core");
        row("another's table", "core/sync/A.cpp", "f(\"SELECT 1 FROM sync_lines JOIN revisions\");",
            "1: has SQL about another folder's table (JOIN revisions)");
        row("a condition on records", "core/notes/A.cpp", "records::all(sql, where);",
            "1: has SQL about another folder's table (records::all)");
        row("SQL", "ui/notes/A.cpp", "f(\"SELECT 1\");", "1: holds SQL (SELECT) above core");
        row("SQL in a raw string", "ui/notes/A.cpp", "f(R\"(\n\nDELETE FROM t)\");",
            "3: holds SQL (DELETE FROM) above core");
    }

    void namesFileAndLine()
    {
        QFETCH(QString, path);
        QFETCH(QByteArray, source);
        QFETCH(QString, expected);
        const QTemporaryDir root;
        writeFile(root.filePath(path), source);
        QCOMPARE(architectureViolations(root.path()), QStringList{QString(path + u':' + expected)});
    }

    void allowsWhatTheRulesAllow()
    {
        const QTemporaryDir root;
        writeFile(root.filePath(u"core/platform/A.cpp"_s), "#include <unistd.h>\nf(\"/proc/self\");");
        writeFile(root.filePath(u"core/records/A.cpp"_s),
                  "#include \"core/storage/Connection.h\"\n#include <yaml-cpp/yaml.h>\n"
                  "void f(Connection &sql) { sql.execute(\"SELECT 1\"); }");
        writeFile(root.filePath(u"ui/shell/A.cpp"_s),
                  "#include \"ui/shell/A.h\"\n#include \"mcp/tools/B.h\"\n#include <QTimer>\n"
                  "// No Connection, SELECT or /proc.\n"
                  "QMetaObject::Connection c = f(Qt::QueuedConnection, tr(\"Connection lost. Select one.\"));");
        QCOMPARE(architectureViolations(root.path()), QStringList());
        QVERIFY(foldersMissingFrom(root.path()).contains(u"ui/theme"_s));
    }
};

DAYBOOK_TEST(ArchitectureTest);

} // namespace daybook::test

#include "ArchitectureTest.moc"

#include "core/history/History.h"
#include "core/transfer/ImportedSources.h"
#include "tests/core/transfer/TransferStore.h"

namespace daybook::test {

/// What is known of a source before it is imported.
class ImportPreviewTest : public QObject
{
    Q_OBJECT

    static QStringList examplesOf(TransferStore &t, const QString &path, const Caller &caller = Caller::window())
    {
        QStringList lines;
        for (const ImportExample &example : must(importPath(t.store, caller, path, {.isPreview = true})).examples)
            lines << example.caption() + u": "_s + example.title;
        return lines;
    }

    static imported::State stateOf(TransferStore &t, const QString &path)
    {
        return must(
            t.store.read([&](Connection &sql) { return Result<imported::State>(imported::stateOf(sql, path)); }));
    }

private slots:
    void namesWhatIsAddedAndChanged_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::newRow("through a reader") << u".json"_s;
        QTest::newRow("by merging logs") << u".db"_s;
    }

    void namesWhatIsAddedAndChanged()
    {
        QFETCH(QString, suffix);
        TransferStore source;
        TransferStore t;
        source.addEntry(u"Known"_s);
        const Record edited = source.addEntry(u"Before"_s);
        t.importFile(source.exportAs(u"first"_s + suffix));
        source.clock.advance(1h);
        source.edit(edited, Patch().set(&Content::title, u"After"_s));
        source.add(Kind::Entry, {.title = u"Secret"_s, .isPrivate = true});
        source.add(Kind::Note, {.body = u"Two\nlines"_s});
        const QString path = source.exportAs(u"second"_s + suffix);

        QCOMPARE(examplesOf(t, path),
                 (QStringList{u"New entry: Secret"_s, u"New note: Two lines"_s, u"Changed entry: After"_s}));
        QCOMPARE(examplesOf(t, path, Caller::commandLine()),
                 (QStringList{u"New note: Two lines"_s, u"Changed entry: After"_s}));
        QVERIFY(t.importFile(path).examples.isEmpty());
    }

    void keepsOnlyAFewTitles()
    {
        TransferStore t;
        QCOMPARE(examplesOf(t, fixture(u"samples/journal.db"_s)).size(), ImportSummary::MostExamples);
    }

    void aSourceIsImportedUntilItChangesOrThatIsUndone_data()
    {
        QTest::addColumn<QString>("source");
        QTest::newRow("file") << u"vault/deep/a.md"_s;
        QTest::newRow("folder") << u"vault"_s;
    }

    void aSourceIsImportedUntilItChangesOrThatIsUndone()
    {
        using enum imported::State;
        QFETCH(QString, source);
        TransferStore t;
        QFile file(t.folder.filePath(u"vault/deep/a.md"_s));
        writeFile(file.fileName(), "Text");
        const QString path = t.folder.filePath(source);
        must(importPath(t.store, Caller::window(), path, {.isPreview = true}));
        QCOMPARE(stateOf(t, path), Never);
        const ChangeId change = t.importFile(path).change;
        QCOMPARE(t.importFile(path).change, 0);
        QCOMPARE(stateOf(t, path), Current);

        QVERIFY(file.open(QIODevice::ReadWrite));
        QVERIFY(file.setFileTime(QDateTime::currentDateTimeUtc().addSecs(60), QFile::FileModificationTime));
        QCOMPARE(stateOf(t, path), Outdated);
        must(History(t.store, Caller::window()).undo(change));
        QCOMPARE(stateOf(t, path), Never);
    }
};

DAYBOOK_TEST(ImportPreviewTest);

} // namespace daybook::test

#include "ImportPreviewTest.moc"

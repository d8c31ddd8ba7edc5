#include "core/history/History.h"
#include "core/records/FieldText.h"
#include "core/records/LinkText.h"
#include "core/records/RecordJson.h"
#include "core/search/Search.h"
#include "core/transfer/Export.h"
#include "core/transfer/Import.h"
#include "tests/core/merge/Machine.h"

namespace daybook::test {

/// Every declared field gets a row here by itself, so a new one is tested as soon as it is declared.
class FieldsTest : public QObject
{
    Q_OBJECT

    static void fill(QString &text) { text = u"quokka"_s; }
    static void fill(QStringList &list) { list = QStringList{u"quokka"_s, u"wombat"_s}; }
    static void fill(QList<QUuid> &uids) { uids = {QUuid::createUuid()}; }
    static void fill(Members &members) { members = {{u"animal"_s, "\"quokka\""}, {u"legs"_s, "[4,null]"}}; }
    static void fill(bool &flag) { flag = true; }

    static Patch sample(Field field)
    {
        Patch patch{field};
        forEachField([&](const auto &spec) {
            if constexpr (requires { fill(patch.values.*spec.member); })
                fill(patch.values.*spec.member);
        });
        fill(patch.values.unknown);
        patch.values.status = OpenStatus;
        patch.values.links.clear();
        linktext::bind(patch.values, u"animal"_s, QUuid::createUuid());
        return patch;
    }

private slots:
    void goesEverywhere_data()
    {
        QTest::addColumn<Field>("field");
        for (const Field field : eachOf(~OriginalFields))
            QTest::newRow(qPrintable(fieldLabel(Kind::Entry, field))) << field;
    }

    void goesEverywhere()
    {
        QFETCH(Field, field);
        Machine a;
        const Record plain = a.addEntry(u"title"_s, u"[[animal]]"_s);
        const Written edited = must(a.records().edit(plain.id, sample(field)));
        const Content expected = edited.record;
        QCOMPARE(differingFields(plain, expected), field);
        QCOMPARE(a.record(plain.uid).content(), expected);
        QCOMPARE(must(patchFromJson(patchToJson(Patch::between({}, expected)))).appliedTo({}), expected);
        QCOMPARE(must(Search(a.store, Caller::window()).entries({.query = u"quokka"_s}, {})).entries.size(),
                 SearchedFields.testFlag(field) ? 1 : 0);

        for (const ExportFormat format : {ExportFormat::Json, ExportFormat::Database}) {
            const QString file = a.folder.filePath(u"export"_s + extensionOf(format));
            must(exportTo(a.store, Caller::window(), file, format));
            Machine b;
            must(importPath(b.store, Caller::window(), file));
            QCOMPARE(b.record(plain.uid).content(), expected);
            QVERIFY(!must(importPath(b.store, Caller::window(), file)).changesAnything());
        }

        must(History(a.store, Caller::window()).undo(edited.change));
        QCOMPARE(a.record(plain.uid).content(), plain.content());
        QCOMPARE(a.records(Caller::agent(u"claude"_s)).edit(plain.id, sample(field)).has_value(),
                 !PersonsFields.testFlag(field));
    }

    void limitsFollowFromTheDeclaration()
    {
        TempStore temp;
        QVERIFY_FAILS(temp.records().add(Kind::Entry, {.title = u"t"_s, .branch = QString(1'001, u'x')}),
                      u"The branch has 1,001 characters");
        QVERIFY_FAILS(temp.records().add(Kind::Entry, {.title = u"t"_s, .files = QStringList(1'001, u"a"_s)}),
                      u"limit is 1,000");
    }

    void setsMergeByElement()
    {
        Machine a;
        Machine b;
        const QUuid uid =
            a.add(Kind::Entry,
                  {.title = u"t"_s, .tags = {u"kept"_s, u"dropped"_s}, .properties = {{u"x"_s, "1"}, {u"y"_s, "1"}}})
                .uid;
        b.mergeFrom(a);
        a.edit(uid, Patch()
                        .set(&Content::tags, {u"kept"_s, u"dropped"_s, u"here"_s, u"Both"_s})
                        .set(&Content::properties, {{u"x"_s, "2"}, {u"y"_s, "1"}}));
        b.clock.advance(1h);
        b.edit(uid, Patch()
                        .set(&Content::tags, {u"kept"_s, u"there"_s, u"both"_s})
                        .set(&Content::properties, {{u"x"_s, "1"}, {u"z"_s, "3"}}));
        a.mergeFrom(b);
        b.mergeFrom(a);
        for (Machine *machine : {&a, &b}) {
            QCOMPARE(machine->record(uid).tags, QStringList({u"kept"_s, u"here"_s, u"Both"_s, u"there"_s}));
            QCOMPARE(machine->record(uid).properties, Members({{u"x"_s, "2"}, {u"z"_s, "3"}}));
            QVERIFY(machine->conflicts().isEmpty());
        }

        a.edit(uid, Patch().set(&Content::tags, {u"there"_s}));
        b.mergeFrom(a);
        QCOMPARE(b.record(uid).tags, QStringList{u"there"_s});
    }
};

DAYBOOK_TEST(FieldsTest);

} // namespace daybook::test

#include "FieldsTest.moc"

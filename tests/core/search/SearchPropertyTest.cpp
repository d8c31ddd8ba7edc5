#include "core/history/History.h"
#include "core/journal/Statistics.h"
#include "core/records/RecordTable.h"
#include "core/search/Search.h"
#include "tests/support/TempStore.h"

#include <QRandomGenerator>

namespace daybook::test {

class SearchPropertyTest : public QObject
{
    Q_OBJECT

    /// Pieces that glue into words, identifiers and mixed scripts. None is an English ending, so no word has other
    /// forms.
    static QString randomText(QRandomGenerator &random, int mostPieces)
    {
        static const QStringList pieces = u"ka|Ko|KU|zo|q|x7|42|é|Á| | | |.|/|+|%|'|登|录|の|한|🚀|𠮷"_s.split(u'|')
                                          << u"kz"_s.repeated(20);
        QString text = u"k"_s;
        for (int left = random.bounded(mostPieces); left > 0; --left)
            text += pieces[random.bounded(int(pieces.size()))];
        return text;
    }

    static QString plain(const QString &text) { return text.toLower().replace(u'é', u'e').replace(u'á', u'a'); }

    static Content randomContent(QRandomGenerator &random)
    {
        return {.createdAt = utc("2026-01-01") + random.bounded(20) * 1s,
                .project = u"p%1"_s.arg(random.bounded(3)),
                .title = randomText(random, 6),
                .body = randomText(random, 40),
                .tags = {u"t%1"_s.arg(random.bounded(3))},
                .isPrivate = random.bounded(8) == 0};
    }

    static void changeSomething(TempStore &temp, QRandomGenerator &random, int step)
    {
        // Many of these are refused, for a record that is in the trash or a change that cannot be undone.
        const RecordId id = 1 + random.bounded(step / 2 + 1);
        switch (random.bounded(8)) {
        case 0:
        case 1:
            (void)temp.records().edit(
                id, {Fields::fromInt(int(random.generate())) & ~Fields(Field::Parent), randomContent(random)});
            break;
        case 2:
            (void)temp.records().remove({id});
            break;
        case 3:
            (void)History(temp.store, Caller::window()).undo(std::max(1, step * 3 / 4 - random.bounded(10)));
            break;
        default:
            temp.add(Kind::Entry, randomContent(random));
        }
    }

private slots:
    void theIndexAgreesWithAScan_data()
    {
        QTest::addColumn<int>("seed");
        for (const int seed : {1, 2, 3, 4})
            QTest::addRow("seed %d", seed) << seed;
    }

    void theIndexAgreesWithAScan()
    {
        QFETCH(int, seed);
        QRandomGenerator random(seed);
        TempStore temp;
        qsizetype matches = 0;
        for (int step = 0; step < 250; ++step) {
            changeSomething(temp, random, step);
            const QList<Record> all = must(temp.store.read([](Connection &sql) -> Result<QList<Record>> {
                return records::all(sql, "WHERE state = 0 AND NOT private ORDER BY created_at DESC");
            }));
            QCOMPARE(must(Statistics(temp.store, Caller::agent({})).totals()).entries, all.size());
            for (int round = 0; round < 4 && !all.isEmpty(); ++round) {
                const std::u32string source = all[random.bounded(int(all.size()))].body.toStdU32String();
                const QString needle = QString::fromStdU32String(
                    source.substr(random.bounded(int(source.size())), 1 + random.bounded(round == 0 ? 90 : 8)));
                if (needle.trimmed().isEmpty())
                    continue;
                const EntryFilter filter{.query = u'"' + needle + u'"',
                                         .tags = round == 1 ? QStringList{u"T1"_s} : QStringList()};

                QSet<RecordId> expected;
                for (const Record &entry : all) {
                    const QString text = plain(entry.title + u'\n' + entry.body + u'\n' + entry.tags.join(u','));
                    if (text.contains(plain(needle)) && (round != 1 || entry.tags.contains(u"t1")))
                        expected.insert(entry.id);
                }
                const QList<Record> found =
                    must(Search(temp.store, Caller::agent({})).entries(filter, {.limit = 999})).entries;
                QVERIFY2(found.size() == expected.size(), qPrintable(needle));
                QVERIFY(std::ranges::all_of(found, [&](const Record &entry) { return expected.contains(entry.id); }));
                QVERIFY(std::ranges::is_sorted(found, std::greater(), &Record::createdAt));
                matches += found.size();
            }
        }
        QVERIFY(matches > 1'000);
    }
};

DAYBOOK_TEST(SearchPropertyTest);

} // namespace daybook::test

#include "SearchPropertyTest.moc"

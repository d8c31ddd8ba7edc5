#include "ui/detail/TextDiff.h"
#include "tests/support/TestCase.h"

#include <QRandomGenerator>

using namespace daybook;

class TextDiffTest : public QObject
{
    Q_OBJECT

    static QString spelt(const Diff &diff)
    {
        const QStringList forms{u"%1"_s, u"[-%1]"_s, u"[+%1]"_s, u"[*%1]"_s, u"<%1>"_s};
        QString text;
        for (const DiffPiece &piece : diff)
            text += forms[int(piece.kind)].arg(piece.text);
        return text;
    }

    static QString without(const Diff &diff, DiffPiece::Kind kind)
    {
        QString text;
        for (const DiffPiece &piece : diff)
            text += piece.kind == kind ? QString() : piece.text;
        return text;
    }

private slots:
    void marksWhatChanged_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("diff");
        QTest::newRow("a word") << u"100 a minute"_s << u"250 a minute"_s << u"[-100][+250] a minute"_s;
        QTest::newRow("a phrase") << u"use plain files now"_s << u"use one database now"_s
                                  << u"use [-plain files][+one database] now"_s;
        QTest::newRow("a line") << u"a\nc\n"_s << u"a\nb\nc\n"_s << u"a\n[+b\n]c\n"_s;
        QTest::newRow("a last line") << u"a\nb."_s << u"x\nb.\nc."_s << u"[-a][+x]\nb.[+\nc.]"_s;
        QTest::newRow("Chinese") << u"每周五发布"_s << u"每周三发布"_s << u"每周[-五][+三]发布"_s;
        QTest::newRow("emoji stay whole")
            << u"ok 👩‍💻"_s << u"ok 👩‍🚀"_s << u"ok [-👩‍💻][+👩‍🚀]"_s;
        QTest::newRow("from nothing") << QString() << u"new"_s << u"[+new]"_s;
    }

    void aLineAtTheEndLeavesTheOneBeforeAlone()
    {
        const auto blocks = [](const QString &before, const QString &after) {
            QStringList spellings;
            for (const auto &[kind, pieces] : blocksOf(diffText(before, after)))
                spellings << spelt({{kind, without(pieces, DiffPiece::Kind::Remark)}});
            return spellings;
        };
        QCOMPARE(blocks(u"a"_s, u"a\nb"_s), QStringList({u"a"_s, u"[+b]"_s}));
        QCOMPARE(blocks(u"a\nb"_s, u"a"_s), QStringList({u"a"_s, u"[-b]"_s}));
        QCOMPARE(blocks(u"a"_s, u"a b"_s), QStringList({u"[-a]"_s, u"[+a b]"_s}));
    }

    void marksWhatChanged()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QTEST(spelt(diffText(before, after)), "diff");
    }

    void addsUpToBothTexts()
    {
        QRandomGenerator random(3);
        const QStringList atoms{u"a"_s, u"bb"_s, u" "_s, u" "_s, u"\n"_s, u"字"_s, u"😀"_s, u"."_s, u"\r\n"_s};
        const auto text = [&](int length) {
            QString made;
            while (length-- > 0)
                made += atoms[random.bounded(atoms.size())];
            return made;
        };
        for (int round = 0; round < 500; ++round) {
            const int most = round == 0 ? 60'000 : 40;
            const QString before = text(most - random.bounded(41));
            const QString after = text(most - random.bounded(41));
            const Diff diff = diffText(before, after);
            QCOMPARE(without(diff, DiffPiece::Kind::Added), before);
            QCOMPARE(without(diff, DiffPiece::Kind::Removed), after);
        }
    }

    void showsASmallEditDeepInALongText()
    {
        const QString filler = u"Nothing to see here.\n"_s.repeated(20'000);
        qsizetype budget = 2'000;
        const QString shown =
            spelt(abridged(diffText(filler + u"old\n"_s + filler, filler + u"new\n"_s + filler), budget));
        QVERIFY_CONTAINS(shown, u"[-old][+new]"_s);
        QCOMPARE(shown.count(u"unchanged characters"_s), 2);
        QVERIFY(shown.size() < 600);
    }

    void showsBothSidesOfAHugeRewriteAndSaysThatItCut()
    {
        qsizetype budget = 200;
        const QString shown = spelt(abridged(diffText(u"😀"_s.repeated(9'000), QString(9'000, u'x')), budget));
        QVERIFY(shown.isValidUtf16());
        QVERIFY_CONTAINS(shown, u"[+xxx"_s);
        QCOMPARE(shown.count(u"more characters"_s), 2);
    }
};

DAYBOOK_TEST(TextDiffTest);
#include "TextDiffTest.moc"

#include "core/base/Sequences.h"
#include "tests/support/TestCase.h"

#include <QRandomGenerator>

namespace daybook::test {

class SequencesTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyTheSameLineClashes()
    {
        QCOMPARE(sequences::mergeLines(u"a\nb"_s, u"a\nb\nc"_s, u"A\nb"_s), u"A\nb\nc"_s);
        QCOMPARE(sequences::mergeLines(u"a\nb\nc"_s, u"a\nB\nc!"_s, u"a\nB\nc!"_s), u"a\nB\nc!"_s);
        QCOMPARE(sequences::mergeLines(u"a"_s, u"a\nmine"_s, u"a\ntheirs"_s), u"a\nmine\ntheirs"_s);
        QVERIFY(!sequences::mergeLines(u"a\nb"_s, u"a\nmine"_s, u"a\ntheirs"_s));
        QVERIFY(!sequences::mergeLines(u"a\nb\nc"_s, u"a\nc"_s, u"a\nB\nc"_s));
    }

    void editsOfDifferentLinesAllArrive()
    {
        QRandomGenerator random(16);
        for (int round = 0; round < 300; ++round) {
            std::array<QStringList, 4> texts; // The base, ours, theirs, and both.
            for (int line = 0; line < 12; ++line) {
                const QString old = QString::number(line);
                const int hand = line == 5 ? 0 : random.bounded(3);
                const QStringList edited =
                    QList<QStringList>{{}, {old + u'!'}, {old + u'a', old + u'b'}}[random.bounded(3)];
                for (int text = 0; text < 4; ++text)
                    texts.at(text) += hand != 0 && (text == hand || text == 3) ? edited : QStringList{old};
            }
            QCOMPARE(sequences::mergeLines(texts[0].join(u'\n'), texts[1].join(u'\n'), texts[2].join(u'\n')),
                     texts[3].join(u'\n'));
        }
    }
};

DAYBOOK_TEST(SequencesTest);

} // namespace daybook::test

#include "SequencesTest.moc"

#include "core/base/Text.h"
#include "core/base/Json.h"
#include "tests/support/TestCase.h"

namespace daybook::test {

class TextTest : public QObject
{
    Q_OBJECT

private slots:
    void cutsBetweenWholeCharacters_data()
    {
        QTest::addColumn<QString>("character");
        QTest::newRow("emoji") << u"🚀"_s;
        QTest::newRow("joined emoji") << u"👩‍💻"_s;
        QTest::newRow("combining accent") << u"e\u0301"_s;
        QTest::newRow("Chinese") << u"学"_s;
    }

    void cutsBetweenWholeCharacters()
    {
        QFETCH(QString, character);
        const QString text = character.repeated(100);
        for (qsizetype length = 1; length < text.size(); ++length)
            QCOMPARE(shortened(text, length), character.repeated((length - 1) / character.size()) + u'…');
        QCOMPARE(shortened(text, text.size()), text);
    }

    void dropsTerminalControls() { QCOMPARE(printable(u"a\x1b[2J\tb\r\n\u009b\a"_s), u"a[2J\tb\n"_s); }

    void countsASwapAsOneEdit()
    {
        QCOMPARE(editDistance(u"token", u"tokne"), 1);
        QCOMPARE(editDistance(u"kitten", u"sitting"), 3);
        QCOMPARE(editDistance(u"", u"abc"), 3);
    }

    void limitsTheShapeOfJson()
    {
        QVERIFY_OK(parseJson(std::string(200, '[') + std::string(200, ']')));
        QVERIFY_FAILS(parseJson(std::string(201, '[') + std::string(201, ']')), u"200");
        QVERIFY_OK(parseJson('"' + std::string(500, '[') + '"'));
        std::string wide = "{";
        for (int key = 0; key < 6'000; ++key)
            wide += '"' + std::to_string(key) + "\":0,";
        QVERIFY_FAILS(parseJson(wide + "\"a\":0}"), u"more keys");
    }
};

DAYBOOK_TEST(TextTest);

} // namespace daybook::test

#include "TextTest.moc"

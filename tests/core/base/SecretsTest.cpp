#include "core/base/Secrets.h"
#include "tests/support/TestCase.h"

namespace daybook::test {

class SecretsTest : public QObject
{
    Q_OBJECT

private slots:
    void masks_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        // Put together here, so that no scanner takes this file for a leak.
        const QString filler = u"aB3"_s.repeated(12);
        const QString begin = u"-----BEGIN RSA PRIVATE "_s + u"KEY-----\n"_s;
        const auto row = [](const char *name, const QString &before, const QString &secret, const QString &after) {
            QTest::newRow(name) << before + secret + after << before + u"[masked]"_s + after;
        };
        row("GitHub", u"token "_s, u"ghp_"_s + filler, u"."_s);
        row("Anthropic", u"KEY="_s, u"sk-ant-api03-"_s + filler, {});
        row("AWS", u"("_s, u"AKIA"_s + u"ABCD"_s.repeated(4), u")"_s);
        row("Slack", {}, u"xoxb-1234-"_s + filler, u" works"_s);
        row("JWT", {}, u"eyJ"_s + filler + u".eyJ"_s + filler + u'.' + filler, {});
        row("bearer", u"Authorization: Bearer "_s, filler, {});
        row("PEM", u"a\n"_s, begin + filler + u"\n-----END RSA PRIVATE KEY-----"_s, u"\nb"_s);
        row("PEM cut short", {}, begin + filler + u'\n' + filler, u"\nand so on"_s);
        row("PEM, encrypted and cut short", {},
            begin + u"Proc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,0A\n\n"_s + filler, {});
        row("PEM on one line", {}, begin.trimmed() + u' ' + filler + u" Zg== -----END RSA PRIVATE KEY-----"_s, {});
        row("after an escape", u"log\\n"_s, u"ghp_"_s + filler, {});
        row("in a query string", u"token%3D"_s, u"ghp_"_s + filler, {});
        row("URL, slash in the password", u"postgres://u:"_s, u"fake/pw"_s, u"@db.invalid/x?to=a@b"_s);
        row("URL, digits as the password", u"postgres://u:"_s, u"1234"_s, u"@db.invalid"_s);
        row("URL", u"postgres://u:"_s, u"fakepw"_s, u"@db.invalid/x"_s);
        row("URL, @ in the password", u"redis://:"_s, u"p@ss"_s, u"@db.invalid:6379"_s);
    }

    void masks()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(maskSecrets(text), 1);
        QCOMPARE(text, expected);
        QCOMPARE(maskSecrets(text), 0);
    }

    void leavesAlone_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("the word password") << u"reset the password flow"_s;
        QTest::newRow("commit hash") << u"fixed in 9fceb02d0ae598e95dc970b74767f19372d61af8"_s;
        QTest::newRow("port, then an address") << u"http://host.invalid:8080/a@b and me@host.invalid"_s;
        QTest::newRow("variable as password") << u"postgres://u:${PASSWORD}@db.invalid"_s;
        QTest::newRow("port in JSON") << u"{\"url\":\"http://localhost:8080\",\"owner\":\"me@host.invalid\"}"_s;
        QTest::newRow("port and query") << u"http://localhost:3000?email=me@host.invalid"_s;
        QTest::newRow("image digest") << u"docker://node:20@sha256:abcd"_s;
        QTest::newRow("path after Bearer") << u"Bearer src/auth/oauth2/middleware.ts was changed"_s;
        QTest::newRow("prose between the marks")
            << u"It looks for -----BEGIN PRIVATE "_s
                   + u"KEY----- first.\nThen it reads on to -----END PRIVATE KEY-----"_s;
        QTest::newRow("word ending in sk") << u"task-abcdefghijklmnopqrstuvwxyz"_s;
        QTest::newRow("header only") << u"It starts with -----BEGIN PRIVATE "_s + u"KEY----- as usual"_s;
    }

    void leavesAlone()
    {
        QFETCH(QString, text);
        QString masked = text;
        QCOMPARE(maskSecrets(masked), 0);
        QCOMPARE(masked, text);
    }
};

DAYBOOK_TEST(SecretsTest);

} // namespace daybook::test

#include "SecretsTest.moc"

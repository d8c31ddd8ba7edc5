#include "ui/markdown/MarkdownView.h"

#include "tests/ui/support/UiStore.h"

namespace daybook::test {

class MarkdownViewTest : public QObject
{
    Q_OBJECT

private slots:
    void showsWhatWasMeant_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("shown");
        for (const char *same :
             {"A QList<int> and what follows", "<img src=x> stays", "a & b", "![a](/some/local.png)", "![](x.png)",
              "<script>alert(1)</script>", "first line\nsecond line", "user_id and a_b_c"})
            QTest::newRow(QByteArray(same).simplified()) << QString::fromUtf8(same) << QString::fromUtf8(same);
        QTest::newRow("emphasis") << u"**bold** and `![code]`"_s << u"bold and ![code]"_s;
        QTest::newRow("list under a line") << u"Steps:\n- one\n- two"_s << u"Steps:\none\ntwo"_s;
        QTest::newRow("heading") << u"# Head\ntext"_s << u"Head\ntext"_s;
        QTest::newRow("the stand-in itself") << u"\ue000 ![a](b)"_s << u"\ue000 ![a](b)"_s;
    }

    void showsWhatWasMeant()
    {
        QFETCH(QString, source);
        QFETCH(QString, shown);
        MarkdownView view;
        view.showMarkdown(source);
        QCOMPARE(view.toPlainText().trimmed(), shown);
    }

    void loadsNoFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"local.png"_s);
        QVERIFY(QImage(40, 40, QImage::Format_RGB32).save(path));
        MarkdownView view;
        view.showMarkdown(u"![a](%1) ![b][r] <img src='%1'>\n\n[r]: %1"_s.arg(path));
        for (const QTextFormat &format : view.document()->allFormats())
            QVERIFY(!format.isImageFormat());
        QCOMPARE(
            view.document()->resource(QTextDocument::ImageResource, QUrl::fromLocalFile(path)).value<QImage>().width(),
            1);
    }

    void opensOnlyWebAndMailLinks()
    {
        QVERIFY(MarkdownView::mayOpen(QUrl(u"https://example.org"_s)));
        QVERIFY(MarkdownView::mayOpen(QUrl(u"mailto:a@example.org"_s)));
        for (const char *link : {"file:///tmp/run.sh", "/tmp/run.sh", "javascript:alert(1)", "smb://example.org/x"})
            QVERIFY2(!MarkdownView::mayOpen(QUrl(QString::fromLatin1(link))), link);
    }
};

DAYBOOK_TEST(MarkdownViewTest);

} // namespace daybook::test

#include "MarkdownViewTest.moc"

#include "tests/e2e/contract/Interface.h"

#include <QRegularExpression>

namespace daybook::test {

class ManualTest : public QObject
{
    Q_OBJECT

    static QString source(const QString &path)
    {
        return QString::fromUtf8(readFile(QString::fromUtf8(DAYBOOK_SOURCE_DIR "/") + path));
    }

private slots:
    void theToolReferenceIsTrue()
    {
        const Home home;
        const Json tools = McpClient(home).request("tools/list")["result"]["tools"];
        QStringList offered;
        for (const Json &tool : tools) {
            const Json &required = member(tool["inputSchema"], "required");
            QStringList arguments;
            for (const auto &argument : tool["inputSchema"]["properties"].items()) {
                const bool isRequired = std::find(required.begin(), required.end(), argument.key()) != required.end();
                arguments.append(u'`' + QString::fromStdString(argument.key()) + (isRequired ? u"`"_s : u"?`"_s));
            }
            offered.append(u"| `%1` | %2 |"_s.arg(textMember(tool, "name"), arguments.join(u", ")).simplified());
        }

        QStringList documented;
        const QRegularExpression row(u"^\\| `\\w+` \\|[^|]*\\|"_s, QRegularExpression::MultilineOption);
        for (const QRegularExpressionMatch &match :
             row.globalMatch(source(u"docs/tools.md"_s).section(u"## Queries"_s, 0, 0)))
            documented.append(match.captured());
        offered.sort();
        documented.sort();
        QCOMPARE(documented, offered);
    }

    void everySubcommandIsInTheManuals()
    {
        const QStringList subcommands = subcommandsOf(Home());
        QVERIFY(subcommands.contains(u"mcp"));
        const QString page = source(u"docs/tools.md"_s).section(u"## Commands"_s, 1);
        const QString manPage = source(u"resources/man/daybook.1"_s).remove(u'\\');
        for (const QString &subcommand : subcommands) {
            QVERIFY2(page.contains(u'`' + subcommand + u'`'), qPrintable(subcommand));
            QVERIFY2(manPage.contains(QRegularExpression(u"\n\\.BR? (.* )?%1\\s"_s.arg(subcommand))),
                     qPrintable(subcommand));
        }
    }

    void theShellCompletes_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("rec") << u"recall recent"_s;
        QTest::newRow("trash p") << u"purge"_s;
        QTest::newRow("trash purge --y") << u"--yes"_s;
        QTest::newRow("connect cu") << u"cursor"_s;
    }

    void theShellCompletes()
    {
        const QString script =
            source(u"resources/completion/daybook.bash"_s)
            + u"COMP_WORDS=(\"$0\" $1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _daybook; echo ${COMPREPLY[@]}"_s;
        const QStringList arguments{u"-c"_s, script, Home::program(), QString::fromUtf8(QTest::currentDataTag())};
        QTEST(Home().run(arguments, {}, u"bash"_s).out.trimmed(), "expected");
    }
};

DAYBOOK_TEST(ManualTest);

} // namespace daybook::test

#include "ManualTest.moc"

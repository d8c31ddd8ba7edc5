#include "tests/e2e/contract/Interface.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace daybook::test {

class ManualTest : public QObject
{
    Q_OBJECT

    static QString source(const QString &path) { return QString::fromUtf8(readFile(sourceFile(path))); }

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
        QTest::addColumn<QString>("script");
        // Each completes the line in $LINE with the file in $COMPLETION, and prints the choices.
        QTest::newRow("bash") << u". \"$COMPLETION\"; read -ra COMP_WORDS <<<\"$LINE\"; "
                                 "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _daybook; echo ${COMPREPLY[@]}"_s;
        QTest::newRow("zsh") << u"words=(${=LINE}); CURRENT=$#words; PREFIX=$words[-1]; "
                                "compadd() { print -r -- ${(P)2} }; _files() { }; . $COMPLETION"_s;
        QTest::newRow("fish") << u"source $COMPLETION; complete --do-complete $LINE"_s;
    }

    void theShellCompletes()
    {
        NEEDS_UNIX("such shells");
        QFETCH(QString, script);
        const QString shell = QString::fromLatin1(QTest::currentDataTag());
        if (QStandardPaths::findExecutable(shell).isEmpty())
            QSKIP("This shell is not installed.");
        Home home;
        home.environment.insert(u"COMPLETION"_s, sourceFile(u"resources/completion/daybook."_s) + shell);
        for (const auto &[line, choices] : {std::pair("rec", "recall recent"),
                                            {"--db trash rec", "recall recent"},
                                            {"trash p", "purge"},
                                            {"trash purge --y", "--yes"},
                                            {"connect cu", "cursor"},
                                            {"connect --db cu", ""}}) {
            home.environment.insert(u"LINE"_s, Home::program() + u' ' + QString::fromLatin1(line));
            QCOMPARE(home.run({u"-c"_s, script}, {}, shell).out.simplified(), QString::fromLatin1(choices));
        }
    }
};

DAYBOOK_TEST(ManualTest);

} // namespace daybook::test

#include "ManualTest.moc"

#include "core/connect/ServerList.h"
#include "core/base/Json.h"
#include "tests/support/TestCase.h"

#include <QRandomGenerator>

namespace daybook::test {

class ServerListTest : public QObject
{
    Q_OBJECT

    const ServerEntry m_entry{u"/opt/my \"apps\"\\日本/daybook"_s, {u"mcp"_s, u"--db"_s, u"/j.db"_s}};

    static std::unique_ptr<ServerList> listFor(const QByteArray &tag)
    {
        if (tag.startsWith("toml"))
            return std::make_unique<TomlServerList>();
        return std::make_unique<JsonServerList>("mcpServers");
    }

    /// Single quotes stand for double ones.
    static void row(const char *name, QByteArray text) { QTest::newRow(name) << text.replace('\'', '"'); }

private slots:
    void disconnectingGivesBackTheSameText_data()
    {
        QTest::addColumn<QByteArray>("text");
        row("json", "{\n  'mcpServers': {\n    'x': {'command': 'y'}\n  },\n  'big': 12345678901234567890123.10\n}\n");
        row("json with tabs and CRLF", "{\r\n\t'mcpServers': {\r\n\t\t'x': {}\r\n\t}\r\n}");
        row("json with comments", "// top\n{ /* a } */ 'mcpServers': {\n  'x': {'url': 'a://b/*'} // why, x\n }\n}\n");
        row("json with a byte order mark", "\xEF\xBB\xBF{'mcpServers': {\n  'a\\'}': 1\n}}");
        row("toml", "# mine\nmodel = 'o'\n\n[mcp_servers.x]\ncommand = 'y' # why\n");
        row("toml with CRLF", "a = 1\r\n[b]\r\nc = 2\r\n");
        row("toml with a look-alike in a string", "a = '''\n[mcp_servers.daybook]\n'''\n");
        row("toml empty", "");
    }

    void disconnectingGivesBackTheSameText()
    {
        QFETCH(QByteArray, text);
        const auto list = listFor(QTest::currentDataTag());
        QVERIFY(!must(list->find(text.toStdString())));
        const std::string connected = must(list->edited(text.toStdString(), m_entry));
        QVERIFY2(must(list->find(connected)) == m_entry, connected.c_str());
        QCOMPARE(must(list->edited(connected, m_entry)), connected);
        QCOMPARE(QByteArray::fromStdString(must(list->edited(connected, {}))), text);
    }

    void keepsWhatTheUserAddedToTheEntry_data()
    {
        QTest::addColumn<QByteArray>("text");
        row("json", "{'mcpServers': {'daybook': {'command': 'old', 'env': {'OWN': '1'}}, 'next': {}}}");
        row("json after a comment", "{'mcpServers': { // c\n'daybook': {'args': [], 'OWN': 1}, 'next': {}}}");
        row("toml", "[mcp_servers.'daybook']\nargs = [\n  'old',\n]\ncommand = 'old'\n\n[mcp_servers.daybook.env]\n"
                    "OWN = '1'\n\n# about next\n[mcp_servers.next]\ncommand = 'n'");
    }

    void keepsWhatTheUserAddedToTheEntry()
    {
        QFETCH(QByteArray, text);
        const auto list = listFor(QTest::currentDataTag());
        const std::string connected = must(list->edited(text.toStdString(), m_entry));
        QVERIFY(must(list->find(connected)) == m_entry);
        QVERIFY_CONTAINS(QString::fromStdString(connected), u"OWN");
        QVERIFY(!QString::fromStdString(connected).contains(u"old"));

        const std::string disconnected = must(list->edited(connected, {}));
        QVERIFY(!must(list->find(disconnected)));
        QVERIFY_CONTAINS(QString::fromStdString(disconnected), u"next");
        QVERIFY(!QString::fromStdString(disconnected).contains(u"OWN"));
    }

    void refusesWhatItCannotEditSafely_data()
    {
        QTest::addColumn<QByteArray>("text");
        row("json cut short", "{'mcpServers': {");
        row("json with an open comment", "{} /* ");
        row("json with an open string", "{'a\\");
        row("json list", "[]");
        row("json servers as a list", "{'mcpServers': []}");
        row("json not in UTF-8", "{'a': '\xFF'}");
        row("toml cut short", "[mcp_servers");
        row("toml with a repeated key", "a = 1\na = 2\n");
        row("toml servers inline", "mcp_servers = { x = { command = 'y' } }\n");
        row("toml sharing a line", "mcp_servers = { x = {}, daybook = { command = 'y' } }\n");
    }

    void refusesWhatItCannotEditSafely()
    {
        QFETCH(QByteArray, text);
        QVERIFY(!listFor(QTest::currentDataTag())->edited(text.toStdString(), m_entry));
    }

    void anyLayoutKeepsItsOtherValues()
    {
        const QByteArrayList gaps{"", " ", "\n", "\r\n\t", " /* , } */ ", " // \" ,\n"};
        const QByteArrayList documents{
            "{ }",
            "{ 'a' : [ 1 , { } ] }",
            "{ 'mcpServers' : { } , 'z' : null }",
            "{ 'mcpServers' : { 'daybook' : null } }",
            "{ 'mcpServers' : { 'daybook' : { 'args' : 1 } , 'b' : true } }",
            "{ 'mcpServers' : { 'a' : 1 , 'daybook' : { } , 'b' : 2 , 'daybook' : 3 } }",
        };
        const auto others = [](const std::string &text) {
            Json json = Json::parse(text, nullptr, true, true);
            if (!json.contains("mcpServers"))
                json["mcpServers"] = Json::object();
            json["mcpServers"].erase("daybook");
            return json.dump();
        };
        const JsonServerList list("mcpServers");
        QRandomGenerator random(5);
        for (int round = 0; round < 600; ++round) {
            std::string text;
            for (QByteArray token : documents.at(round % documents.size()).split(' '))
                text += (token.replace('\'', '"') + gaps.at(random.bounded(gaps.size()))).toStdString();
            for (const std::optional<ServerEntry> &entry : {std::optional(m_entry), std::optional<ServerEntry>()}) {
                const std::string edited = must(list.edited(text, entry));
                QVERIFY2(list.find(edited).value_or(ServerEntry()) == entry, (text + " became " + edited).c_str());
                QCOMPARE(others(edited), others(text));
            }
        }
    }
};

DAYBOOK_TEST(ServerListTest);

} // namespace daybook::test

#include "ServerListTest.moc"

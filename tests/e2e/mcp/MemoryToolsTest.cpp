#include "core/wiring/WiredStore.h"
#include "tests/support/Program.h"

namespace daybook::test {

class MemoryToolsTest : public QObject
{
    Q_OBJECT

    static QString keysOfReply(const ToolReply &reply)
    {
        QStringList keys;
        for (const auto &item : reply.structured.items())
            keys.append(QString::fromStdString(item.key()));
        return Json::parse(reply.text.toStdString()) == reply.structured ? keys.join(u' ') : reply.text;
    }

private slots:
    void repliesInTheShapesOfTheToolItReplaces()
    {
        const Home home;
        McpClient client(home);
        const Json parent = Json::array({"a/b, c"});
        const Json child = Json::array({"a/b, c", "child"});
        QCOMPARE(keysOfReply(client.call("add_memory", {{"position", "[]"}, {"description", parent[0]}})),
                 u"id description position created_at change_id"_s);
        QCOMPARE(client.call("add_memory", {{"position", parent.dump()}, {"description", "child"}, {"tags", {"x,y"}}})
                     .structured["position"],
                 child);

        const ToolReply read = client.call("read_memory", {{"position", parent}});
        QCOMPARE(keysOfReply(read),
                 u"id description content tags author created_at updated_at access_count last_accessed has_children"_s);
        QVERIFY(read.structured["content"].is_null() && read.structured["updated_at"].is_null());
        QCOMPARE(read.structured["author"], "An MCP client");
        QCOMPARE(read.structured["access_count"], 1);
        QCOMPARE(read.structured["has_children"], true);
        QCOMPARE(client.call("read_memory", {{"position", Json::array()}}).structured["description"], "root");
        QCOMPARE(
            client.call("list_children", {{"position", parent}}).text,
            u"{'position':['a/b, c'],'children':[{'description':'child','content':null,'children_count':0,'tags':['x,y']}]}"_s
                .replace(u'\'', u'"'));

        QCOMPARE(keysOfReply(client.call("edit_memory", {{"position", child}, {"content", "new"}})),
                 u"id description updated_at change_id"_s);
        const ToolReply moved = client.call("move_memory", {{"position", child}, {"new_parent", Json::array()}});
        QCOMPARE(moved.structured["position"], Json::array({"child"}));
        QVERIFY(!client.call("undo", {{"change_id", moved.structured["change_id"]}}).isError);
        const ToolReply removed = client.call("remove_memory", {{"position", parent}});
        QCOMPARE(keysOfReply(removed), u"removed children_removed change_id"_s);
        QCOMPARE(removed.structured["children_removed"], 1);

        for (const Json &position : {parent, Json("a, b")}) {
            const ToolReply failed = client.call("read_memory", {{"position", position}});
            QVERIFY(failed.isError);
            QCOMPARE(keysOfReply(failed), u"error"_s);
        }
    }

    void pagesFiveThousandChildren()
    {
        const Home home;
        const SystemClock clock;
        WiredStore store({.path = home.storePath()}, clock);
        QVERIFY_OK(store.write(Caller::window(), Action::Import, [](Transaction &tx) -> Result<> {
            for (int number = 0; number < 5'000; ++number)
                tx.create(Kind::Memory, {.title = QString::number(number), .body = u"some content"_s});
            return {};
        }));
        McpClient client(home);
        int seen = 0;
        for (Json offset = 0; !offset.is_null();) {
            const ToolReply page = client.call("list_children", {{"position", Json::array()}, {"offset", offset}});
            QVERIFY(page.text.size() <= 40'000);
            QCOMPARE(page.structured["total"], 5'000);
            QCOMPARE(page.structured["position"], Json::array());
            for (const Json &child : page.structured["children"])
                QCOMPARE(child["description"], std::to_string(seen++));
            offset = member(page.structured, "next_offset");
        }
        QCOMPARE(seen, 5'000);
    }

    void theLongestPositionAndTagsFitInAReply()
    {
        const Home home;
        McpClient client(home);
        qsizetype longest = 0;
        const auto call = [&](const char *tool, const Json &arguments) {
            const ToolReply reply = client.call(tool, arguments);
            longest = std::max(longest, reply.text.size());
            return reply.structured;
        };
        const std::string escaped = 'x' + std::string(999, '\x01');
        Json position = Json::array();
        while (position.size() < 63) {
            const Json added = call("add_memory", {{"position", position}, {"description", std::string(1'000, 'n')}});
            position.push_back(std::string(1'000, 'n'));
            QCOMPARE(added.at("position"), added.contains("position_omitted") ? Json() : position);
            QVERIFY(position.size() > 30 || !added.contains("position_omitted"));
        }
        Json tags = Json::array();
        for (int number = 100; number < 200; ++number)
            tags.push_back(std::to_string(number) + std::string(97, '\\'));
        call("add_memory", {{"position", Json::array()}, {"description", "moved"}});
        QCOMPARE(call("move_memory", {{"position", {"moved"}}, {"new_parent", position}}).at("position_omitted"), true);
        call("add_memory", {{"position", position},
                            {"description", escaped},
                            {"content", escaped},
                            {"author", escaped},
                            {"tags", tags}});

        const Json children = call("list_children", {{"position", position}}).at("children");
        QCOMPARE(children.size(), 2);
        QCOMPARE(children[1].at("tags"), tags);
        position.push_back(escaped);
        QCOMPARE(call("read_memory", {{"position", position}}).at("tags"), tags);
        call("recall", {{"query", "moved"}});
        position.back() = "missing";
        QVERIFY(call("read_memory", {{"position", position}}).contains("error"));
        QVERIFY2(longest <= 40'000, qPrintable(QString::number(longest)));
    }

    void pagesLongContent()
    {
        const Home home;
        McpClient client(home);
        const QString content = u"\"🚀\n\x01"_s.repeated(20'000);
        client.call("add_memory", {{"position", Json::array()}, {"description", "long"}, {"content", content}});
        QString whole;
        for (Json offset = 0; !offset.is_null();) {
            const ToolReply page = client.call("read_memory", {{"position", {"long"}}, {"offset", offset}});
            QVERIFY(page.text.size() <= 40'000);
            whole += textMember(page.structured, "content");
            offset = member(page.structured, "next_offset");
        }
        QCOMPARE(whole, content);
    }
};

DAYBOOK_TEST(MemoryToolsTest);

} // namespace daybook::test

#include "MemoryToolsTest.moc"

#include "core/base/Text.h"
#include "core/records/Identity.h"
#include "core/transfer/readers/Formats.h"
#include "core/transfer/text/JsonFields.h"

#include <QRegularExpression>

namespace daybook::transfer {
namespace {

/// A list of the lines, or the reply of its read_graph tool.
bool isOneDocument(const Source &source)
{
    return source.hasMember(RootList) || source.hasMember("entities");
}

bool isServerMemory(const Source &source)
{
    static const QRegularExpression sign(uR"re("_?type"\s*:\s*"(entity|relation)"|"(entity|relation)_?type"\s*:)re"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    if (!source.text)
        return false;
    // The first line may be torn, but a note that quotes such a line is not a graph.
    const std::string_view head = source.text->head();
    const bool startsAsJson = head.find_first_of("{/") == 0 || (isOneDocument(source) && !source.outline.fault)
                              || head.substr(0, head.find_first_of("\r\n")).ends_with('}');
    return source.hasMember("entityType") || (startsAsJson && fromUtf8(head).contains(sign));
}

/// Gathers the whole graph, because a relation or a repeated name can come anywhere after its entity.
class EntityGraph
{
public:
    explicit EntityGraph(RecordSink &sink) : m_sink(sink) {}

    void addLine(const std::string &line, const QString &where)
    {
        if (const Result<Json> json = parseJson(line))
            addItem(*json, where);
        else
            m_sink.skip(where, decodeUtf8(line) ? tr("It is not a whole line of JSON.") : notUtf8Reason());
    }

    void addItem(const Json &item, const QString &where)
    {
        JsonFields fields(item);
        const QString type = fields.text("type").trimmed().toLower();
        QString fault;
        if (type == u"entity" || (type.isEmpty() && fields.has("name")))
            fault = addEntity(fields, where);
        else if (type == u"relation" || (type.isEmpty() && fields.has("from")))
            fault = addRelation(fields, where);
        else
            fault = tr("It is neither an entity nor a relation.");
        if (!fault.isEmpty())
            m_sink.skip(where, fault);
    }

    void deliver(Source &source)
    {
        for (const Relation &relation : std::as_const(m_relations)) {
            if (const auto from = m_byName.constFind(relation.from); from != m_byName.cend())
                m_entities[*from].facts << relation.fact;
            else
                m_sink.skip(relation.where,
                            tr("It relates from \"%1\", which is no entity.").arg(oneLine(relation.from, 60)));
        }
        QSet<QString> types;
        source.total = m_entities.size();
        for (Entity &entity : m_entities) {
            const QUuid typeUid = derivedUid({u"server-memory"_s, entity.type});
            if (!types.contains(entity.type))
                m_sink.add(memory(entity.where, typeUid, {}, entity.type, {}));
            types.insert(entity.type);
            entity.facts.removeDuplicates();
            m_sink.add(memory(entity.where, derivedUid({u"server-memory"_s, entity.type, entity.name}), typeUid,
                              entity.name, entity.facts));
            ++source.done;
        }
    }

private:
    struct Entity
    {
        QString where;
        QString name;
        QString type;
        QStringList facts;
    };
    struct Relation
    {
        QString where;
        QString from;
        QString fact;
    };

    static Incoming memory(const QString &where, const QUuid &uid, const QUuid &parent, const QString &name,
                           const QStringList &facts)
    {
        return {.where = where,
                .kind = Kind::Memory,
                .content = {.title = name, .body = facts.join(u'\n'), .parent = parent},
                .isDated = false,
                .uid = uid,
                .given = {},
                .facts = facts};
    }

    QString addEntity(JsonFields &fields, const QString &where)
    {
        const QString name = fields.text("name");
        const QString type = fields.text("entityType");
        const QStringList observations = fields.texts("observations");
        if (!fields.fault().isEmpty())
            return fields.fault();
        if (name.trimmed().isEmpty())
            return tr("The entity has no name.");
        if (!m_byName.contains(name)) {
            m_byName.insert(name, m_entities.size());
            m_entities.append({where, name, type.trimmed().isEmpty() ? u"entity"_s : type, {}});
        }
        for (const QString &observation : observations)
            m_entities[m_byName[name]].facts << u"- "_s + observation;
        return {};
    }

    QString addRelation(JsonFields &fields, const QString &where)
    {
        const QString to = fields.text("to");
        Relation relation{where, fields.text("from"), u"- %1 → %2"_s.arg(fields.text("relationType"), to)};
        if (!fields.fault().isEmpty())
            return fields.fault();
        if (to.isEmpty())
            return tr("The relation leads nowhere.");
        m_relations << std::move(relation);
        return {};
    }

    RecordSink &m_sink;
    QList<Entity> m_entities;
    QHash<QString, qsizetype> m_byName;
    QList<Relation> m_relations;
};

Result<> readServerMemory(Source &source, RecordSink &sink)
{
    EntityGraph graph(sink);
    if (isOneDocument(source)) {
        RETURN_IF_FAILED(readJsonLists(*source.text, {RootList, "entities", "relations"},
                                       [&](const JsonItem &item) { graph.addItem(item.value, item.where); }));
    } else {
        std::string line;
        source.text->rewind();
        for (qint64 number = 1; source.text->readLine(line); ++number) {
            const bool isComment = line.starts_with("//") || line.starts_with('#');
            if (!isComment && line.find_first_not_of(" \t") != std::string::npos)
                graph.addLine(line, tr("line %1").arg(number));
        }
    }
    graph.deliver(source);
    return {};
}

} // namespace

const Reader serverMemoryReader{"server-memory", isServerMemory, readServerMemory};

} // namespace daybook::transfer

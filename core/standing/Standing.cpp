#include "core/standing/Standing.h"

#include "core/base/Text.h"
#include "core/projects/Projects.h"
#include "core/records/LinkText.h"
#include "core/records/Relations.h"
#include "core/records/Succession.h"
#include "core/standing/Links.h"

namespace daybook {
namespace {

constexpr qsizetype MentionLength = 80;
constexpr qsizetype MentionedPositionLength = 300;
constexpr qsizetype ListedFiles = 5;
constexpr qsizetype WholeFiles = 40;
constexpr qsizetype MostLinksShown = 20;

void addChain(Standing &standing, Connection &sql, const Caller &caller, const Record &record,
              const QList<Record> &later)
{
    for (const Record &old : succession::replacedBy(sql, caller, record))
        standing.replaced.append(mentionOf(sql, old));
    if (!later.isEmpty())
        standing.successor = mentionOf(sql, later.first());
    if (later.size() > 1)
        standing.current = mentionOf(sql, later.last());
}

void addTies(Standing &standing, Connection &sql, const Caller &caller, const Record &record)
{
    for (const auto &[key, target] : links::from(sql, caller, record, MostLinksShown)) {
        Mention &mention = standing.links.emplace_back(mentionOf(sql, target));
        mention.link = key;
    }
    const QList<Record> sources = links::to(sql, caller, record, MostLinksShown + 1);
    for (const Record &source : sources.mid(0, MostLinksShown))
        standing.backlinks.append(mentionOf(sql, source));
    standing.hasMoreBacklinks = sources.size() > MostLinksShown;
    standing.suggestions = relations::sources(sql, caller, relations::Type::Concerns, record.uid).size();
}

} // namespace

QString Mention::text() const
{
    if (kind == Kind::Memory)
        return tr("memory %1").arg(shortened(tree::describe(position), MentionedPositionLength));
    return (kind == Kind::Entry ? u"[%1] %2"_s : tr("note %1: %2")).arg(QString::number(number), label);
}

QString Standing::filesText() const
{
    QStringList texts;
    for (const FileState &file : files)
        texts << file.text();
    if (furtherFiles > 0)
        texts << tr("and %1 more").arg(furtherFiles);
    return texts.join(u", ");
}

QStringList Standing::lines() const
{
    QStringList all;
    const auto add = [&all](const QString &pattern, const QString &text) {
        if (!text.isEmpty())
            all << pattern.arg(text);
    };
    add(tr("Replaced by %1"), successor ? successor->text() : QString());
    add(tr("Current: %1"), current ? current->text() : QString());
    add(tr("Replaces %1"), mentionsText(replaced));
    add(tr("Files: %1"), filesText());
    add(tr("Links to %1"), mentionsText(links));
    add(tr("Linked from %1"), mentionsText(backlinks) + (hasMoreBacklinks ? u"; …"_s : QString()));
    add(tr("Suggestions waiting: %1"), suggestions > 0 ? QString::number(suggestions) : QString());
    return all;
}

Result<QList<Standing>> Standings::of(const QList<Record> &records, Depth depth) const
{
    QList<Standing> all(records.size());
    const auto isInChain = [](const Record &record) { return record.mayBeReplaced || !record.replaces.isEmpty(); };
    if (depth == Depth::Whole || std::ranges::any_of(records, isInChain)) {
        RETURN_IF_FAILED(m_store.read([&](Connection &sql) -> Result<> {
            const QList<QList<Record>> later = succession::successorsAndCurrent(sql, m_caller, records);
            for (qsizetype index = 0; index < records.size(); ++index) {
                addChain(all[index], sql, m_caller, records[index], later[index]);
                if (depth == Depth::Whole && records[index].id != 0)
                    addTies(all[index], sql, m_caller, records[index]);
            }
            return {};
        }));
    }
    if (std::ranges::all_of(records, [](const Record &record) { return record.files.isEmpty(); }))
        return all;

    const Result<Workplace> place = m_folder.isEmpty() ? Workplace() : Projects(m_store, m_caller).locate(m_folder);
    RETURN_IF_FAILED(place);
    const QList<QList<FileState>> states =
        fileStates(*place, m_store.options().stateFolder, records, depth == Depth::Whole ? WholeFiles : ListedFiles);
    for (qsizetype index = 0; index < records.size(); ++index) {
        all[index].files = states[index];
        all[index].furtherFiles = records[index].files.size() - states[index].size();
    }
    return all;
}

Result<Standing> Standings::ofWhole(const Record &record) const
{
    const Result<QList<Standing>> all = of({record}, Depth::Whole);
    RETURN_IF_FAILED(all);
    return all->first();
}

Result<Record> Standings::follow(Record from, const QString &name) const
{
    from.title.clear();
    from.body = u"[[%1]]"_s.arg(name);
    return m_store.read([&](Connection &sql) -> Result<Record> {
        const QList<links::Link> found = links::from(sql, m_caller, from, 1);
        if (found.isEmpty())
            return Error{ErrorCode::NotFound, tr("No entry or memory is called “%1” yet.").arg(oneLine(name, 80))};
        return found.first().target;
    });
}

Mention mentionOf(Connection &sql, const Record &record)
{
    return {record.id, record.kind, record.number, oneLine(record.label(), MentionLength),
            record.kind == Kind::Memory ? tree::positionOf(sql, record) : Position()};
}

QString mentionsText(const QList<Mention> &mentions)
{
    QStringList texts;
    for (const Mention &mention : mentions) {
        const bool isPlain = mention.link.isEmpty() || mention.link == linktext::keyOf(mention.label)
                             || (mention.kind == Kind::Entry && mention.link == QString::number(mention.number));
        texts << (isPlain ? QString() : u"[[%1]] → "_s.arg(oneLine(mention.link, MentionLength))) + mention.text();
    }
    return texts.join(u"; ");
}

} // namespace daybook

#include "app/cli/RecordOutput.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/records/FieldText.h"
#include "core/records/RecordJson.h"
#include "core/time/TimeText.h"

#include <QDir>

namespace daybook::cli {

Standings standingsFor(const Context &context)
{
    return {context.store, context.caller, QDir::currentPath()};
}

Json recordJson(const Record &record, const Standing &standing)
{
    Json json = recordToJson(record, OriginalFields);
    json.erase("links");
    if (record.kind == Kind::Entry) {
        json["replaces"] = Json::array();
        for (const Mention &old : standing.replaced)
            json["replaces"].push_back(old.number);
        json["replaced_by"] = standing.successor ? Json(standing.successor->number) : Json();
    }
    for (const FileState &file : standing.files) {
        if (file != FileState{file.path}) {
            json["file_states"][file.path.toStdString()] = {{"gone", file.isGone},
                                                            {"renamed_to", textOrNull(file.renamedTo)},
                                                            {"changed_much", file.hasChangedMuch}};
        }
    }
    return json;
}

Json recordJson(const Context &context, const Record &record)
{
    return recordJson(
        record, standingsFor(context).of({record}, Standings::Depth::Listed).value_or(QList<Standing>(1)).first());
}

Json wholeRecordJson(const Record &record, const Standing &standing)
{
    Json json = recordJson(record, standing);
    for (const auto &[key, mentions] :
         {std::pair("links", standing.links), std::pair("backlinks", standing.backlinks)}) {
        json[key] = Json::array();
        for (const Mention &mention : mentions)
            json[key].push_back(mentionJson(mention));
    }
    return json;
}

Json mentionJson(const Mention &mention)
{
    Json json{{"kind", kindName(mention.kind)}, {"id", mention.number}, {"title", mention.label}};
    if (mention.kind == Kind::Memory)
        json["position"] = mention.position;
    if (!mention.link.isEmpty())
        json["link"] = mention.link;
    return json;
}

QString recordHeading(const Record &record, const Standing &standing, const Clock &clock)
{
    QStringList facts{localTime(record.createdAt, clock)};
    if (!record.project.isEmpty())
        facts.append(record.project);
    if (!record.tags.isEmpty())
        facts.append(u'#' + record.tags.join(u" #"));
    if (record.isPinned)
        facts.append(tr("pinned"));
    if (record.isHidden)
        facts.append(tr("private"));
    if (!record.status.isEmpty())
        facts.append(record.status);
    if (record.isConfirmed)
        facts.append(tr("confirmed"));
    if (!record.source.isEmpty())
        facts.append(tr("from %1").arg(record.source));
    const QString kind = record.kind == Kind::Entry ? QString() : record.kindName() + u' ';
    return u"[%1%2] %3\n"_s.arg(kind, QString::number(record.number),
                                oneLine(record.label(), 2 * limits::NameCharacters))
           + indented((QStringList{facts.join(u" · ").simplified()} + standing.lines()).join(u'\n'));
}

Result<> printWhole(const Context &context, const Record &record, const Json &more)
{
    const Result<Standing> standing = standingsFor(context).ofWhole(record);
    RETURN_IF_FAILED(standing);
    context.noteShown(record);
    if (context.wantsJson) {
        Json json = wholeRecordJson(record, *standing);
        json.update(more);
        printJson(json);
        return {};
    }
    QStringList lines{recordHeading(record, *standing, context.store.clock())};
    if (const QString place = (record.branch + u' ' + record.commit).simplified(); !place.isEmpty())
        lines << indented(tr("Written at %1").arg(place));
    if (!record.properties.isEmpty())
        lines << indented(membersText(record.properties));
    print(lines.join(u'\n') + u"\n\n"_s + record.body);
    return {};
}

QString recordName(const Record &record, const QString &label)
{
    const QString name = record.kindName() + u' ' + QString::number(record.number);
    return label.isEmpty() ? name : name + u": "_s + label;
}

Json changeJson(const Change &change)
{
    return {{"change", change.id}, {"time", utcIsoTime(change.time)}, {"actor", change.actor.displayName()}};
}

QString whenAndWho(const Change &change, const Clock &clock)
{
    return localTime(change.time, clock) + u", "_s + oneLine(change.actor.displayName(), 60);
}

QString indented(const QString &text)
{
    return u"    "_s + QString(text).replace(u'\n', u"\n    "_s);
}

void mentionMore(Slice slice)
{
    warn(tr("There are more: add --offset %1.").arg(slice.offset + slice.limit));
}

void printChange(const QString &text, ChangeId change)
{
    print(change == 0 ? tr("Nothing changed.") : text + tr(" To take it back: daybook undo %1").arg(change));
}

} // namespace daybook::cli

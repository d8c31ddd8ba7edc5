#include "ui/editor/EditorRequests.h"

#include "core/base/Folding.h"
#include "core/base/Text.h"
#include "core/history/History.h"
#include "core/memory/MemoryTree.h"
#include "core/projects/Projects.h"
#include "core/records/FieldText.h"
#include "core/records/Lookup.h"
#include "core/search/Search.h"
#include "core/standing/Standing.h"
#include "ui/markdown/Rendering.h"
#include "ui/widgets/Wording.h"

#include <QRegularExpression>

namespace daybook::editorrequests {

namespace {

QList<Facts::Line> factLines(const Record &record, const Standing &standing)
{
    constexpr qsizetype ShownHash = 10;
    QList<Facts::Line> lines;
    const auto addMentions = [&lines](const QString &label, const QList<Mention> &mentions, bool isWarning = false) {
        Facts::Line &line = lines.emplace_back(Facts::Line{label, {}, isWarning});
        for (const Mention &mention : mentions)
            line.pieces.append({mention.label, mention.id});
    };
    const auto addText = [&lines](const QString &label, const QString &text, bool isWarning = false) {
        if (!text.isEmpty())
            lines.append({label, {{text}}, isWarning});
    };
    addMentions(tr("Replaced by"), standing.successor ? QList{*standing.successor} : QList<Mention>(), true);
    addMentions(tr("Current"), standing.current ? QList{*standing.current} : QList<Mention>());
    addMentions(tr("Replaces"), standing.replaced);
    addMentions(tr("Linked from"), standing.backlinks);
    QStringList changedFiles;
    for (const FileState &file : standing.files) {
        if (file != FileState{file.path})
            changedFiles << file.text();
    }
    addText(tr("Since then"), changedFiles.join(u", "_s), true);
    addText(tr("Written at"), (record.branch + u' ' + record.commit.left(ShownHash)).simplified());
    addText(tr("Imported"), wording::sourceOf(record));
    addText(tr("Properties"), membersText(record.properties).replace(u'\n', u" · "_s));
    if (standing.suggestions > 0)
        addText(tr("In Review"), wording::quantity(standing.suggestions, tr("%1 suggestion"), tr("%1 suggestions")),
                true);
    lines.removeIf([](const Facts::Line &line) { return line.pieces.isEmpty(); });
    return lines;
}

QString childrenText(Store &store, const Record &record)
{
    constexpr qint64 MostShown = 40;
    if (record.kind != Kind::Memory || !record.body.trimmed().isEmpty())
        return {};
    const auto children =
        MemoryTree(store, Caller::window()).childrenOf(record.uid, {.limit = MostShown}).value_or(Page<MemoryNode>());
    QStringList paragraphs;
    for (const MemoryNode &child : children.items) {
        const QString inside =
            child.childCount == 0 ? QString() : wording::quantity(child.childCount, tr("%1 memory"), tr("%1 memories"));
        paragraphs << u"**%1**\n%2"_s.arg(
            markdown::recordLink(oneLine(child.record.title, 100), child.record.id),
            wording::markdownLiteral(wording::dotted({oneLine(child.record.body, 160), inside})));
    }
    if (children.total > MostShown)
        paragraphs << tr("and %1 more").arg(children.total - MostShown);
    return paragraphs.join(u"\n\n"_s);
}

} // namespace

ReadRequest<VersionSummary> versions(RecordId id)
{
    return [id](Store &store) -> Result<VersionSummary> {
        const auto all = History(store, Caller::window()).versions(id);
        RETURN_IF_FAILED(all);
        if (all->isEmpty())
            return VersionSummary{};
        return VersionSummary{all->size(), all->last().change.actor, all->first().change.actor};
    };
}

ReadRequest<Facts> facts(RecordId id)
{
    return [id](Store &store) -> Result<Facts> {
        const Result<Record> record = Records(store, Caller::window()).get(id);
        RETURN_IF_FAILED(record);
        const QString folder =
            record->files.isEmpty() ? QString() : Projects(store, Caller::window()).folderOf(record->project);
        const Result<Standing> standing = Standings(store, Caller::window(), folder).ofWhole(*record);
        RETURN_IF_FAILED(standing);
        return Facts{factLines(*record, *standing), childrenText(store, *record)};
    };
}

ReadRequest<QStringList> linkNames(const QString &start, RecordId own)
{
    return [start, own](Store &store, const std::stop_token &stop) -> Result<QStringList> {
        constexpr qint64 MostRead = 60;
        constexpr qsizetype MostOffered = 12;
        static const QRegularExpression unfit(uR"([\[\]|\n]|#\S|^\d+$)"_s);
        const QString typed = folded(start.trimmed());
        const QString query = typed.isEmpty() ? QString() : u'"' + QString(typed).remove(u'"') + u'"';
        QStringList names;
        for (const Kind kind : {Kind::Memory, Kind::Entry}) {
            const auto found = Search(store, Caller::window(), stop)
                                   .matching(kind, query, typed.isEmpty() ? MostOffered / 2 : MostRead);
            for (const Record &record : found.value_or(QList<Record>())) {
                if (record.id == own || !folded(record.title).contains(typed))
                    continue;
                if (!record.title.contains(unfit))
                    names << record.title;
                else if (kind == Kind::Entry)
                    names << u"%1|%2"_s.arg(QString::number(record.number),
                                            oneLine(QString(record.title).remove(unfit), 80));
            }
        }
        names.removeDuplicates();
        std::ranges::stable_partition(names, [&](const QString &name) { return folded(name).startsWith(typed); });
        return names.mid(0, MostOffered);
    };
}

ReadRequest<Record> linked(const Record &from, const QString &name)
{
    return [from, name](Store &store) { return Standings(store, Caller::window()).follow(from, name); };
}

ChangeRequest<Written> setPrivate(RecordId id, bool isPrivate)
{
    return [id, isPrivate](Store &store) {
        return Records(store, Caller::window()).edit(id, Patch().set(&Content::isPrivate, isPrivate));
    };
}

ReadRequest<Record> record(const QUuid &uid)
{
    return [uid](Store &store) { return Lookup(store, Caller::window()).inAnyState(uid); };
}

ReadRequest<Record> recordOf(const Draft &draft)
{
    return [draft](Store &store) { return recordOfDraft(store, Caller::window(), draft); };
}

ChangeRequest<SavedDraft> save(const Draft &draft)
{
    return [draft](Store &store) { return saveDraft(store, Caller::window(), draft); };
}

} // namespace daybook::editorrequests

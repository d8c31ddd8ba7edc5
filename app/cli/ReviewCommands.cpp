#include "app/cli/ReviewCommands.h"

#include "app/cli/RecordOutput.h"
#include "core/base/Text.h"
#include "core/memory/MemoryTree.h"
#include "core/records/FieldText.h"
#include "core/records/Lookup.h"
#include "core/records/RecordJson.h"
#include "core/standing/Suggestions.h"

namespace daybook::cli {
namespace {

struct ConfirmOptions
{
    QStringList which;
    bool isMemory = false;
    bool isNote = false;
    bool takesBack = false;
};

struct SuggestionOptions
{
    Slice slice{.limit = 100};
    qint64 id = 0;
};

Result<Record> recordToConfirm(const Context &context, const ConfirmOptions &options)
{
    if (options.isMemory && !options.isNote) {
        const Result<MemoryNode> node = MemoryTree(context.store, context.caller).find(options.which);
        RETURN_IF_FAILED(node);
        return node->record;
    }
    bool isNumber = false;
    const qint64 number = options.which.first().toLongLong(&isNumber);
    if (!isNumber || options.which.size() > 1 || options.isMemory) {
        return Error{ErrorCode::Invalid,
                     tr("Give one entry's id, --note and a note's id, or --memory and a memory's names from the top.")};
    }
    return Records(context.store, context.caller).get(options.isNote ? Kind::Note : Kind::Entry, number);
}

Result<> confirmRecord(const Context &context, const ConfirmOptions &options)
{
    const Result<Record> record = recordToConfirm(context, options);
    RETURN_IF_FAILED(record);
    const Result<Written> written =
        Records(context.store, context.caller).edit(record->id, Patch().set(&Content::isConfirmed, !options.takesBack));
    RETURN_IF_FAILED(written);
    const QString name = recordName(*record, oneLine(record->label(), 80));
    printChange((options.takesBack ? tr("No longer confirmed: %1.")
                                   : tr("Confirmed %1. Agents can now only suggest changes to it."))
                    .arg(name),
                written->change);
    return {};
}

QString suggestionText(const Context &context, const WaitingSuggestion &waiting)
{
    const Suggestion &suggestion = waiting.suggestion;
    const QString subject = waiting.mention.text();
    const QString wish = waiting.successor ? tr("replace %1 with %2").arg(subject, waiting.successor->text())
                         : suggestion.type == Suggestion::Type::Remove ? tr("remove %1").arg(subject)
                                                                       : tr("edit %1").arg(subject);
    QStringList lines{
        tr("Suggestion %1 (%2): %3")
            .arg(QString::number(waiting.number), whenAndWho(waiting.change, context.store.clock()), wish)};
    const Lookup lookup(context.store, context.caller);
    for (const Field field : eachOf(suggestion.proposed.fields)) {
        const QString label = fieldLabel(waiting.record.kind, field);
        lines << u"  "_s + (waiting.overtaken.testFlag(field) ? tr("%1 now (changed since)") : tr("%1 now")).arg(label)
              << indented(lookup.textOf(field, waiting.record).value_or(QString()))
              << u"  "_s + tr("%1 suggested").arg(label)
              << indented(lookup.textOf(field, suggestion.proposed.values).value_or(QString()));
    }
    return lines.join(u'\n') + u'\n';
}

Json suggestionJson(const WaitingSuggestion &waiting)
{
    Json proposed = patchToJson(waiting.suggestion.proposed);
    if (waiting.successor)
        proposed["replaced_by"] = waiting.successor->number;
    QStringList overtaken;
    for (const Field field : eachOf(waiting.overtaken))
        overtaken << fieldName(field);
    Json json{{"id", waiting.number},
              {"action", waiting.suggestion.typeName()},
              {"record", mentionJson(waiting.mention)},
              {"proposed", proposed},
              {"changed_since", overtaken}};
    json.update(changeJson(waiting.change));
    return json;
}

Result<> printSuggestions(const Context &context, const SuggestionOptions &options)
{
    const Result<Page<WaitingSuggestion>> page = Suggestions(context.store, context.caller).list(options.slice);
    RETURN_IF_FAILED(page);
    printPage(
        context, *page, options.slice,
        [&](const WaitingSuggestion &waiting) { return suggestionText(context, waiting); }, suggestionJson);
    warn(page->total == 0 ? tr("No suggestions.") : tr("To decide: daybook suggestions accept|dismiss ID"));
    return {};
}

Result<> acceptSuggestion(const Context &context, const SuggestionOptions &options)
{
    const Result<AcceptedSuggestion> accepted = Suggestions(context.store, context.caller).accept(options.id);
    RETURN_IF_FAILED(accepted);
    const QString text = accepted->keptBoth
                             ? tr("Accepted suggestion %1. The record had changed since, so its text stays, "
                                  "with the suggested one below it.")
                             : tr("Accepted suggestion %1.");
    printChange(text.arg(options.id), accepted->change);
    return {};
}

Result<> dismissSuggestion(const Context &context, const SuggestionOptions &options)
{
    const Result<Changed> dismissed = Suggestions(context.store, context.caller).dismiss(options.id);
    RETURN_IF_FAILED(dismissed);
    printChange(tr("Dismissed suggestion %1.").arg(options.id), dismissed->change);
    return {};
}

} // namespace

void addReviewCommands(Command &root)
{
    Command confirm = root.subcommand("confirm", "Vouch for a record, so that agents can only suggest changes to it");
    auto &confirming = confirm.state<ConfirmOptions>();
    confirm.required("id", confirming.which, "The entry or note, or a memory's names from the top")
        .flag("--memory", confirming.isMemory, "It is a memory")
        .flag("--note", confirming.isNote, "It is a note")
        .flag("--off", confirming.takesBack, "Take the confirmation back")
        .withPrivate()
        .run(confirming, confirmRecord);

    Command suggestions =
        root.subcommand("suggestions", "List what agents wanted to do to confirmed records, or decide");
    auto &options = suggestions.state<SuggestionOptions>();
    const auto deciding = [&](const char *name, const char *description) {
        return suggestions.subcommand(name, description)
            .required("id", options.id, "As the list gives it")
            .withPrivate();
    };
    suggestions.paged(options.slice).withJson().withPrivate().run(options, printSuggestions);
    deciding("accept", "Carry a suggestion out").run(options, acceptSuggestion);
    deciding("dismiss", "Move a suggestion to the trash").run(options, dismissSuggestion);
}

} // namespace daybook::cli

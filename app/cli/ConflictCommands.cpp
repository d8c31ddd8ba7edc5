#include "app/cli/ConflictCommands.h"

#include "app/cli/RecordOutput.h"
#include "core/merge/Conflicts.h"
#include "core/records/FieldText.h"

namespace daybook::cli {
namespace {

struct ConflictOptions
{
    Slice slice;
    qint64 id = 0;
    QString choice;
};

const QMap<QString, Conflicts::Choice> &conflictChoices()
{
    static const QMap<QString, Conflicts::Choice> choices{{u"current"_s, Conflicts::Choice::KeepCurrent},
                                                          {u"other"_s, Conflicts::Choice::UseOther},
                                                          {u"both"_s, Conflicts::Choice::KeepBoth}};
    return choices;
}

Result<> printConflicts(const Context &context, const ConflictOptions &options)
{
    const Result<Page<Conflict>> page = Conflicts(context.store, context.caller).list(options.slice);
    RETURN_IF_FAILED(page);
    const auto text = [&](const Conflict &conflict) {
        const auto side = [&](const QString &name, const Conflict::Side &written) {
            const QString origin = conflict.origin(written);
            return u"\n  %1 (%2%3)\n%4"_s.arg(name, origin.isEmpty() ? origin : origin + u", "_s,
                                              whenAndWho(written.change, context.store.clock()),
                                              indented(written.text));
        };
        return tr("Conflict %1, in %2 (%3)")
                   .arg(QString::number(conflict.id), recordName(conflict.record, conflict.label),
                        conflict.fieldLabel())
               + side(u"current"_s, conflict.current) + side(u"other"_s, conflict.other) + u'\n';
    };
    const auto json = [&](const Conflict &conflict) {
        const auto side = [](const Conflict::Side &written) {
            Json object = changeJson(written.change);
            object["text"] = written.text;
            return object;
        };
        return Json{{"id", conflict.id},
                    {"record", recordJson(context, conflict.record)},
                    {"field", fieldName(conflict.field)},
                    {"current", side(conflict.current)},
                    {"other", side(conflict.other)}};
    };
    printPage(context, *page, options.slice, text, json);
    warn(page->total == 0 ? tr("No conflicts.")
                          : tr("To choose: daybook conflicts keep ID %1").arg(conflictChoices().keys().join(u'|')));
    return {};
}

Result<> settleConflict(const Context &context, const ConflictOptions &options)
{
    if (!conflictChoices().contains(options.choice))
        return Error{ErrorCode::Invalid, tr("Say which to keep: %1.").arg(conflictChoices().keys().join(u", "))};
    RETURN_IF_FAILED(Conflicts(context.store, context.caller).settle(options.id, conflictChoices()[options.choice]));
    print(tr("Settled. Both values stay in the history."));
    return {};
}

} // namespace

void addConflictCommands(Command &root)
{
    Command conflicts = root.subcommand("conflicts", "List what two machines changed at once, or choose a side");
    auto &options = conflicts.state<ConflictOptions>();
    conflicts.paged(options.slice).withJson().withPrivate().run(options, printConflicts);
    conflicts.subcommand("keep", "Settle a conflict, on every machine")
        .required("id", options.id, "As the list gives it")
        .required("which", options.choice, "current, other or both")
        .suggesting(conflictChoices().keys())
        .withPrivate()
        .run(options, settleConflict);
}

} // namespace daybook::cli

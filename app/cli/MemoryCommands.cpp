#include "app/cli/MemoryCommands.h"

#include "app/cli/FieldOptions.h"
#include "app/cli/RecordOutput.h"
#include "core/base/Text.h"
#include "core/memory/MemoryTree.h"
#include "core/time/TimeText.h"

namespace daybook::cli {
namespace {

constexpr auto NamesHelp = "Its names from the top, one argument each";

struct MemoryOptions
{
    Position position;
    Position destination;
    std::optional<QString> name;
    std::optional<QString> content;
    QStringList tags;
    FieldOptions fields;
    Slice slice{.limit = 1'000};
};

Json nodeCountsJson(const MemoryNode &node)
{
    return {{"children", node.childCount},
            {"access_count", node.access.count},
            {"last_accessed", node.access.last ? Json(utcIsoTime(*node.access.last)) : Json()}};
}

Json nodeJson(const MemoryNode &node)
{
    Json json = recordJson(node.record, {});
    json.update(nodeCountsJson(node));
    return json;
}

Result<Patch> patchOf(const Context &context, const MemoryOptions &options)
{
    Patch patch;
    RETURN_IF_FAILED(options.fields.addTo(patch, context));
    if (options.content) {
        const Result<QString> text = textOrInput(*options.content);
        RETURN_IF_FAILED(text);
        patch.set(&Content::body, *text);
    }
    if (!options.tags.isEmpty())
        patch.set(&Content::tags, options.tags);
    return patch.setIfGiven(&Content::title, options.name);
}

Result<> printChildren(const Context &context, const MemoryOptions &options)
{
    const Result<Page<MemoryNode>> page =
        MemoryTree(context.store, context.caller).children(options.position, options.slice);
    RETURN_IF_FAILED(page);
    if (page->total == 0)
        warn(tr("No memories there."));
    const auto text = [](const MemoryNode &node) {
        return node.record.title.simplified()
               + (node.childCount > 0 ? tr(" (%1 below)").arg(node.childCount) : QString())
               + (node.record.body.isEmpty() ? QString() : u": "_s + oneLine(node.record.body, 100));
    };
    printPage(context, *page, options.slice, text, nodeJson);
    return {};
}

Result<> printMemory(const Context &context, const MemoryOptions &options)
{
    const Result<MemoryNode> node = MemoryTree(context.store, context.caller).find(options.position);
    RETURN_IF_FAILED(node);
    return printWhole(context, node->record, nodeCountsJson(*node));
}

template <typename Outcome>
Result<> report(const Result<Outcome> &outcome, const QString &text, const Position &position)
{
    RETURN_IF_FAILED(outcome);
    printChange(text.arg(tree::describe(position)), outcome->change);
    return {};
}

Result<> saveMemory(const Context &context, const MemoryOptions &options)
{
    const Result<Patch> patch = patchOf(context, options);
    RETURN_IF_FAILED(patch);
    Position parent = options.position;
    const Content memory = patch->appliedTo(
        {.title = parent.takeLast(), .author = MemoryTree::defaultAuthor(), .isPrivate = context.caller.seesPrivate});
    return report(MemoryTree(context.store, context.caller).add(parent, memory), tr("Added %1."), options.position);
}

Result<> changeMemory(const Context &context, const MemoryOptions &options)
{
    const Result<Patch> patch = patchOf(context, options);
    RETURN_IF_FAILED(patch);
    if (!patch->fields)
        return Error{ErrorCode::Invalid,
                     tr("There is nothing to change. Give --name, --content, --tag, --file, --pin or --unpin.")};
    return report(MemoryTree(context.store, context.caller).edit(options.position, *patch), tr("Edited %1."),
                  options.position);
}

Result<> relocateMemory(const Context &context, const MemoryOptions &options)
{
    return report(MemoryTree(context.store, context.caller).move(options.position, options.destination),
                  tr("Moved it under %1."), options.destination);
}

Result<> trashMemory(const Context &context, const MemoryOptions &options)
{
    return report(MemoryTree(context.store, context.caller).remove(options.position),
                  tr("%1 is in the trash, with all below it."), options.position);
}

} // namespace

void addMemoryCommands(Command &root)
{
    Command memory = root.subcommand("memory", "List the top of the tree of memories, or work on one");
    auto &options = memory.state<MemoryOptions>();
    const auto listing = [&options](Command command) {
        command.paged(options.slice).withJson().withPrivate().run(options, printChildren);
    };
    const auto at = [&](const char *name, const char *description) {
        return memory.subcommand(name, description).required("position", options.position, NamesHelp);
    };
    const auto withText = [&options](Command command, FieldOptions::For purpose) {
        options.fields.declare(command, Kind::Memory, purpose);
        return command.optional("-c,--content", options.content, "The text, or - to read it from standard input")
            .optional("-t,--tag", options.tags, "A tag; give it again for another");
    };

    listing(memory);
    listing(memory.subcommand("list", "List the memories directly below one")
                .optional("position", options.position, NamesHelp));
    at("show", "Print a memory").withJson().withPrivate().run(options, printMemory);
    withText(at("add", "Add a memory; the last name is its own"), FieldOptions::For::Adding)
        .withPrivate("Keep it from Claude and from sync")
        .run(options, saveMemory);
    withText(at("edit", "Change a memory"), FieldOptions::For::Editing)
        .optional("--name", options.name, "The new name")
        .withPrivate()
        .run(options, changeMemory);
    at("move", "Move a memory, with all below it")
        .optional("--to", options.destination,
                  "The new parent's names from the top, one --to each (default: the top level)")
        .withPrivate()
        .run(options, relocateMemory);
    at("remove", "Move a memory, with all below it, to the trash").withPrivate().run(options, trashMemory);
}

} // namespace daybook::cli

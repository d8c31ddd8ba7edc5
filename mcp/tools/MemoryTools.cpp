#include "mcp/tools/MemoryTools.h"

#include "core/base/Text.h"
#include "core/memory/MemoryTree.h"
#include "core/records/RecordJson.h"
#include "core/time/TimeText.h"
#include "mcp/tools/EntryText.h"
#include "mcp/tools/ReplyText.h"

namespace daybook::mcp {
namespace {

constexpr qsizetype ListedContent = 1'000;
constexpr qint64 MostChildren = 500;
constexpr qsizetype ShownPropertiesSize = 4'000;
constexpr qsizetype LeastContent = 1'000;
constexpr auto PositionHelp = R"(Names from the root, such as ["projects", "my-app"].)";

struct MemoryArgs
{
    Position position;
    Position newParent;
    std::optional<QString> name;
    std::optional<QString> content;
    std::optional<TagList> tags;
    std::optional<PathList> files;
    std::optional<bool> isPinned;
    std::optional<QString> author;
    qint64 offset = 0;
};

MemoryTree treeFor(const Session &session)
{
    return {session.store, session.caller()};
}

Json timeOrNull(const Session &session, const std::optional<Instant> &time)
{
    return time ? Json(localIsoTime(*time, session.store.clock())) : Json();
}

qsizetype printedSize(const Json &json)
{
    return fromUtf8(dumpJson(json)).size();
}

/// A position can be longer than a reply. It is left out whole, because its start would name another memory.
Json withPositionIfItFits(Json reply)
{
    if (reply.contains("position") && printedSize(reply) > ReplyBudget) {
        reply["position"] = nullptr;
        reply["position_omitted"] = true;
    }
    return reply;
}

void addSentence(Json &reply, const QString &sentence)
{
    reply["note"] = (textMember(reply, "note") + u' ' + sentence).trimmed();
}

void addSuggestion(Json &reply, qint64 suggestion)
{
    if (suggestion == 0)
        return;
    reply["change_id"] = nullptr;
    reply["suggestion_id"] = suggestion;
    addSentence(reply, suggestionNote(suggestion));
}

/// The memory's id, then `fields`, then what any write reports.
Json writeReply(const Written &written, const Json &fields)
{
    Json reply{{"id", written.record.uid.toString(QUuid::WithoutBraces)}};
    reply.update(fields);
    reply["change_id"] = written.change == 0 ? Json() : Json(written.change);
    if (written.maskedSecrets > 0)
        addSentence(reply, maskingNote(written));
    addSuggestion(reply, written.suggestion);
    return withPositionIfItFits(std::move(reply));
}

/// Each key only where it applies.
void addStanding(Json &reply, const Record &memory, const Standing &standing)
{
    const auto addTexts = [&reply](const char *key, const auto &items) {
        for (const auto &item : items)
            reply[key].push_back(item.text());
    };
    if (memory.isConfirmed)
        reply["confirmed"] = true;
    if (memory.isPinned)
        reply["pinned"] = true;
    addTexts("files", standing.files);
    addTexts("links_to", standing.links);
    addTexts("linked_from", standing.backlinks);
    if (standing.suggestions > 0)
        reply["suggestions_waiting"] = standing.suggestions;
}

Result<Patch> memoryPatch(const Session &session, const MemoryArgs &args)
{
    Patch patch;
    patch.setIfGiven(&Content::title, args.name)
        .setIfGiven(&Content::body, args.content)
        .setIfGiven(&Content::isPinned, args.isPinned);
    if (args.tags)
        patch.set(&Content::tags, args.tags->tags);
    if (args.files) {
        const Result<QStringList> files = Workplace::at(session.folder).pathsFromRoot(args.files->paths);
        RETURN_IF_FAILED(files);
        patch.set(&Content::files, *files);
    }
    return patch;
}

Result<Json> addMemory(const Session &session, const MemoryArgs &args)
{
    const Result<Patch> patch = memoryPatch(session, args);
    RETURN_IF_FAILED(patch);
    const QString author = args.author.value_or(oneLine(session.caller().actor.displayName(), limits::NameCharacters));
    const Result<AddedMemory> added =
        treeFor(session).addWithParents(args.position, patch->appliedTo({.author = author}));
    RETURN_IF_FAILED(added);
    const Record &memory = added->record;
    Json fields{{"description", memory.title},
                {"position", args.position + Position{memory.title}},
                {"created_at", timeOrNull(session, memory.createdAt)}};
    if (added->parentsMade > 0) {
        const Position made = args.position.first(args.position.size() - added->parentsMade + 1);
        addSentence(fields, tr("There was no memory %1, so the way to the new one was made too.")
                                .arg(shortened(tree::describe(made), ListedContent)));
    }
    return writeReply(*added, fields);
}

Result<Json> readMemory(const Session &session, const MemoryArgs &args)
{
    const Result<MemoryNode> node = treeFor(session).read(args.position);
    RETURN_IF_FAILED(node);
    const Record &memory = node->record;
    session.noteShown(memory);
    Json reply{{"id", memory.uid.toString(QUuid::WithoutBraces)},
               {"description", memory.title},
               {"content", nullptr},
               {"tags", memory.tags},
               {"author", memory.author},
               {"created_at", timeOrNull(session, memory.createdAt)},
               {"updated_at", timeOrNull(session, memory.updatedAt)},
               {"access_count", node->access.count},
               {"last_accessed", timeOrNull(session, node->access.last)},
               {"has_children", node->childCount > 0}};
    const Result<Standing> standing = standingsFor(session).ofWhole(memory);
    RETURN_IF_FAILED(standing);
    addStanding(reply, memory, *standing);
    if (const Json properties = membersToJson(memory.properties); !properties.empty())
        reply["properties"] = printedSize(properties) <= ShownPropertiesSize
                                  ? properties
                                  : Json(shortened(fromUtf8(dumpJson(properties)), ShownPropertiesSize));

    // Escapes make text longer in JSON, so the page shrinks until it fits.
    const qsizetype room = std::max(LeastContent, ReplyBudget - printedSize(reply));
    TextPage page = pageOfText(memory.body, args.offset, room);
    while (printedSize(page.text) > room)
        page = pageOfText(memory.body, args.offset, page.text.size() * 3 / 4);
    if (page.text.isEmpty() && args.offset > 0)
        return pastTheEnd(args.offset);
    reply["content"] = textOrNull(page.text);
    if (page.nextOffset) {
        reply["content_length"] = characterCount(memory.body);
        reply["next_offset"] = *page.nextOffset;
        reply["note"] = tr("The content goes on. For the rest, call again with offset %1.").arg(*page.nextOffset);
    }
    return reply;
}

Result<Json> listChildren(const Session &session, const MemoryArgs &args)
{
    const Result<Page<MemoryNode>> page = treeFor(session).children(args.position, {MostChildren, args.offset});
    RETURN_IF_FAILED(page);
    Json children = Json::array();
    // A position that would crowd the children out gives way to them.
    const qsizetype frame = printedSize({{"position", args.position}, {"children", children}});
    qsizetype size = frame > ReplyBudget / 2 ? 0 : frame;
    for (const MemoryNode &node : page->items) {
        const Record &memory = node.record;
        Json child{{"description", memory.title},
                   {"content", textOrNull(shortened(memory.body, ListedContent))},
                   {"children_count", node.childCount},
                   {"tags", memory.tags}};
        if (memory.body.size() > ListedContent)
            child["content_shortened"] = true;
        addStanding(child, memory, {});
        size += printedSize(child) + 1;
        if (size > ReplyBudget && !children.empty())
            break;
        children.push_back(std::move(child));
        session.noteShown(memory);
    }
    const qint64 next = args.offset + qint64(children.size());
    Json reply = withPositionIfItFits({{"position", args.position}, {"children", std::move(children)}});
    if (next < page->total || args.offset > 0)
        reply["total"] = page->total;
    if (next < page->total) {
        reply["next_offset"] = next;
        reply["note"] = moreNote(next);
    }
    return reply;
}

Result<Json> editMemory(const Session &session, const MemoryArgs &args)
{
    const Result<Patch> patch = memoryPatch(session, args);
    RETURN_IF_FAILED(patch);
    if (!patch->fields)
        return Error{ErrorCode::Invalid,
                     tr("There is nothing to change. Give a description, content, tags, files or pinned.")};
    const Result<Written> edited = treeFor(session).edit(args.position, *patch);
    RETURN_IF_FAILED(edited);
    return writeReply(*edited, {{"description", edited->record.title},
                                {"updated_at", timeOrNull(session, edited->record.updatedAt)}});
}

Result<Json> moveMemory(const Session &session, const MemoryArgs &args)
{
    const Result<Written> moved = treeFor(session).move(args.position, args.newParent);
    RETURN_IF_FAILED(moved);
    return writeReply(*moved, {{"position", moved->suggestion != 0 ? args.position
                                                                   : args.newParent + Position{moved->record.title}}});
}

Result<Json> removeMemory(const Session &session, const MemoryArgs &args)
{
    const Result<Changed> removed = treeFor(session).remove(args.position);
    RETURN_IF_FAILED(removed);
    Json reply{{"removed", removed->count == 0 ? Json() : Json(args.position.back())},
               {"children_removed", std::max<qint64>(0, removed->count - 1)},
               {"change_id", removed->change}};
    addSuggestion(reply, removed->suggestion);
    return reply;
}

ToolBuilder<MemoryArgs> memoryTool(const char *name, Effect effect, const char *description,
                                   const char *position = PositionHelp)
{
    return tool<MemoryArgs>(name, effect, description).required("position", &MemoryArgs::position, position);
}

} // namespace

std::vector<Tool> memoryTools()
{
    return {
        memoryTool("add_memory", Effect::Adds, "Add a lasting fact, or a category, to the tree of memories.",
                   "The parent, as names from the root. [] is the root.")
            .required("description", &MemoryArgs::name, "Its name, unique among its siblings.")
            .optional("content", &MemoryArgs::content)
            .optional("tags", &MemoryArgs::tags)
            .optional("author", &MemoryArgs::author, "Who says so. Default: you.")
            .optional("files", &MemoryArgs::files, "Paths that it is about.")
            .optional("pinned", &MemoryArgs::isPinned, "Keep it in every brief.")
            .run(addMemory),
        memoryTool("read_memory", Effect::ReadOnly, "Read one memory, with its metadata.")
            .optional("offset", &MemoryArgs::offset, nullptr, {.least = 0})
            .run(readMemory),
        memoryTool("list_children", Effect::ReadOnly, "List the memories directly below one.",
                   "Names from the root. [] lists the top level.")
            .paged()
            .run(listChildren),
        memoryTool("edit_memory", Effect::Destroys, "Change the given fields of a memory. Can be undone.")
            .optional("description", &MemoryArgs::name, "The new name.")
            .optional("content", &MemoryArgs::content, "The whole new text.")
            .optional("tags", &MemoryArgs::tags, "All the new tags.")
            .optional("files", &MemoryArgs::files)
            .optional("pinned", &MemoryArgs::isPinned)
            .run(editMemory),
        memoryTool("move_memory", Effect::Adds, "Move a memory, with all below it.")
            .required("new_parent", &MemoryArgs::newParent, "The new parent's position.")
            .run(moveMemory),
        memoryTool("remove_memory", Effect::Destroys, "Move a memory, with all below it, to the trash.")
            .run(removeMemory),
    };
}

} // namespace daybook::mcp

#include "mcp/context/Resources.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/capture/Brief.h"
#include "core/memory/MemoryTree.h"
#include "mcp/tools/EntryText.h"

#include <QUrl>

namespace daybook::mcp::resources {
namespace {

constexpr auto MarkdownType = "text/markdown";
constexpr qint64 MostChildrenListed = 100;

Error noSuchResource(const QString &uri)
{
    return {ErrorCode::NotFound, tr("There is no resource %1. There are daybook://brief, daybook://entry/ID and "
                                    "daybook://memory/NAME/NAME.")
                                     .arg(oneLine(uri, 200))};
}

QString withinReplyLimit(const QString &text, const QString &toolForTheRest)
{
    const QString notice = tr("\n\n[Cut here. %1 gives the rest.]").arg(toolForTheRest);
    return text.size() <= limits::ReplyCharacters ? text
                                                  : shortened(text, limits::ReplyCharacters - notice.size()) + notice;
}

Result<QString> briefResource(const Session &session, const QString &given)
{
    const auto project = given.isEmpty() ? session.project() : Result<QString>(given);
    RETURN_IF_FAILED(project);
    const auto brief = projectBrief(session.store, {*project, given.isEmpty() ? session.folder : QString()});
    RETURN_IF_FAILED(brief);
    // Clients take empty contents for a fault.
    return brief->text.isEmpty() ? tr("Daybook holds nothing for this project yet.") : brief->text;
}

Result<QString> entryResource(const Session &session, qint64 number)
{
    const auto entry = Records(session.store, session.caller()).get(Kind::Entry, number);
    RETURN_IF_FAILED(entry);
    const auto text = wholeEntryText(session, *entry);
    RETURN_IF_FAILED(text);
    return withinReplyLimit(*text, u"journal_get"_s);
}

Result<QString> memoryResource(const Session &session, const Position &position)
{
    const MemoryTree memories(session.store, session.caller());
    const auto node = memories.find(position);
    RETURN_IF_FAILED(node);
    const auto children = memories.children(position, {.limit = MostChildrenListed});
    RETURN_IF_FAILED(children);

    QString uri = u"daybook://memory/"_s;
    for (const QString &name : position)
        uri += QString::fromLatin1(QUrl::toPercentEncoding(name)) + u'/';
    const auto standing = standingsFor(session).ofWhole(node->record);
    RETURN_IF_FAILED(standing);
    QStringList parts{tr("Memory %1").arg(tree::describe(position)) + standingText(node->record, *standing)
                      + tiesText(node->record, *standing)};
    if (!node->record.tags.isEmpty())
        parts.append(tr("Tags: %1").arg(node->record.tags.join(u", "_s)));
    if (!node->record.body.isEmpty())
        parts.append(node->record.body);
    if (children->total > 0) {
        QString list = children->total > MostChildrenListed
                           ? tr("The first %1 of %2 below it (list_children gives the rest):")
                                 .arg(MostChildrenListed)
                                 .arg(children->total)
                           : tr("Below it:");
        for (const MemoryNode &child : children->items)
            list += u"\n- "_s + uri + QString::fromLatin1(QUrl::toPercentEncoding(child.record.title));
        parts.append(list);
    }
    return withinReplyLimit(withHeadingsEscaped(parts.join(u"\n\n"_s)), u"read_memory"_s);
}

Result<QString> resourceText(const Session &session, const QString &uri)
{
    constexpr QStringView Scheme = u"daybook://";
    if (!uri.startsWith(Scheme))
        return noSuchResource(uri);
    // Split by hand: to a URL parser a memory called ".." would be a step up.
    QStringList names = uri.mid(Scheme.size()).split(u'/', Qt::SkipEmptyParts);
    const QString kind = names.isEmpty() ? QString() : names.takeFirst();
    for (QString &name : names)
        name = QUrl::fromPercentEncoding(name.toUtf8());

    if (kind == u"brief")
        return briefResource(session, names.join(u'/'));
    if (kind == u"memory")
        return memoryResource(session, names);
    if (const qint64 number = names.value(0).toLongLong(); kind == u"entry" && names.size() == 1 && number > 0)
        return entryResource(session, number);
    return noSuchResource(uri);
}

Json declared(const char *key, const char *uri, const char *name, const char *description)
{
    return {{key, uri}, {"name", name}, {"description", description}, {"mimeType", MarkdownType}};
}

} // namespace

Json list()
{
    return {{"resources",
             Json::array({declared("uri", "daybook://brief", "brief",
                                   "This project's pinned records, latest entries, notes and top memories.")})}};
}

Json templates()
{
    constexpr auto Key = "uriTemplate";
    return {{"resourceTemplates",
             Json::array({
                 declared(Key, "daybook://brief/{project}", "project-brief", "The brief of any project."),
                 declared(Key, "daybook://entry/{id}", "entry", "A journal entry by its id."),
                 declared(Key, "daybook://memory/{+path}", "memory",
                          "A memory and its children. The path is its names, percent-encoded and joined by slashes."),
             })}};
}

Result<Json> read(const Session &session, const QString &uri)
{
    const auto text = resourceText(session, uri);
    RETURN_IF_FAILED(text);
    const Json content{{"uri", uri}, {"mimeType", MarkdownType}, {"text", *text}};
    return Json{{"contents", Json::array({content})}};
}

} // namespace daybook::mcp::resources

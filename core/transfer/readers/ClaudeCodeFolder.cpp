#include "core/transfer/readers/ClaudeCodeFolder.h"

#include <QDir>
#include <QRegularExpression>

namespace daybook::transfer {
namespace {

/// A slug has `-` for every `/`, `_` and `.` of a path, so only the folders that exist can tell where a name starts.
QString folderNameOfSlug(const QDir &parent, const QString &slug)
{
    static const QRegularExpression notPlain(u"[^A-Za-z0-9]"_s);
    for (const QString &name : parent.entryList(QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot)) {
        const QString part = u'-' + QString(name).replace(notPlain, u"-"_s);
        if (slug == part)
            return name;
        if (!slug.startsWith(part + u'-'))
            continue;
        if (QString found = folderNameOfSlug(parent.filePath(name), slug.sliced(part.size())); !found.isEmpty())
            return found;
    }
    return {};
}

} // namespace

QString claudeCodeProject(const QString &folder)
{
    static const QRegularExpression place(u"/projects/(-[^/]+)/memory$"_s);
    const QString slug = place.match(QDir::cleanPath(folder)).captured(1);
    if (slug.isEmpty())
        return {};
    const QString name = folderNameOfSlug(QDir::root(), slug);
    return name.isEmpty() ? slug.sliced(1) : name;
}

bool isOnlyAnIndex(const QString &markdown)
{
    static const QRegularExpression indexLine(uR"(^\s*(#.*|([-*]\s*)?\[.*\]\(.*\.md\).*)?$)"_s);
    return std::ranges::all_of(markdown.split(u'\n'), [](const QString &line) { return line.contains(indexLine); });
}

} // namespace daybook::transfer

#include "core/transfer/readers/ClaudeCodeFolder.h"

#include "core/base/Limits.h"
#include "core/transfer/text/FrontMatter.h"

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
    // On Windows it starts with the drive, as in `C--Users`.
    static const QRegularExpression place(u"/projects/(?:([A-Za-z])-)?(-[^/]+)/memory$"_s);
    const QRegularExpressionMatch match = place.match(QDir::cleanPath(folder));
    const QString slug = match.captured(2);
    if (slug.isEmpty())
        return {};
    const QString name =
        folderNameOfSlug(match.hasCaptured(1) ? QDir(match.captured(1) + u":/"_s) : QDir::root(), slug);
    return name.isEmpty() ? slug.sliced(1) : name;
}

bool isOnlyAnIndex(const QString &markdown, const QString &folder)
{
    static const QRegularExpression link(uR"(\]\((?:\./)?([^/)]+\.md)\))"_s);
    static const QSet<QString> headings =
        wordsIn(u"auto feedback index memories memory notes project projects reference references user"_s);
    return std::ranges::all_of(markdown.split(u'\n'), [&](const QString &line) {
        const QString name = link.match(line).captured(1);
        QFile file(folder + u'/' + name);
        if (name == u"MEMORY.md" || !QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
            return headings.contains(wordsIn(line));
        return wordsIn(name + u' ' + QString::fromUtf8(file.read(limits::BodyBytes))).contains(wordsIn(line));
    });
}

} // namespace daybook::transfer

#include "tests/core/architecture/Layers.h"

#include "tests/support/TempStore.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace daybook::test {
namespace {

/// Lowest first. A folder includes only itself and folders on earlier lines, so not those on its own.
constexpr std::array Layers = {
    "core/base",
    "core/platform",
    "core/time core/settings",
    "core/storage",
    "core/records",
    "core/search core/history",
    "core/merge core/receipts",
    "core/sync",
    "core/projects",
    "core/journal core/memory core/notes core/standing",
    "core/backup core/connect",
    "core/transfer",
    "core/capture",
    "core/wiring",
    "core/doctor",

    "mcp/http mcp/tools",
    "mcp/context",
    "mcp/protocol",
    "mcp/transport",

    "ui/theme",
    "ui/widgets",
    "ui/markdown ui/store",
    "ui/view ui/lists ui/editor ui/detail",
    "ui/backup ui/connect ui/sync ui/transfer",
    "ui/journal ui/memories ui/notes ui/statistics ui/activity ui/trash ui/settings ui/tray "
    "ui/conversations ui/review ui/knowledge ui/digest",
    "ui/shell",
    "ui/demo",

    "app/cli app/gui",
};

/// Each folder, and the tables that only it has SQL about. Migrations may name any, and readers those of other files.
constexpr std::array TableOwners = {
    "core/storage local_values",
    "core/records records changes revisions revealed merges counts accesses earlier_versions journal_entries "
    "journal_edits joint_undos long_work pending_purges relations",
    "core/search search_index search_state words word_trigrams",
    "core/merge conflicts",
    "core/sync sync_files sync_lines sync_queue sync_withdrawals",
};

/// Any other `<name.h>` counts as a header of the system.
constexpr std::array LibraryHeaders = {"libstemmer.h"_L1, "yaml-cpp/"_L1, "toml++/"_L1,  "unicode/"_L1,
                                       "minizip/"_L1,     "zlib.h"_L1,    "sqlite3.h"_L1};

QMap<QString, int> layerOfEachFolder()
{
    QMap<QString, int> layers;
    for (int layer = 0; layer < std::ssize(Layers); ++layer) {
        for (const QString &folder : QString::fromLatin1(Layers[layer]).split(u' '))
            layers.insert(folder, layer);
    }
    return layers;
}

/// Subfolders count as part of their folder.
QString folderOf(const QString &path)
{
    return path.section(u'/', 0, -2).section(u'/', 0, 1);
}

/// A source file twice, with every character in its place: its code alone, and the text of its literals alone.
struct SplitSource
{
    QString code;
    QString literals;
};

SplitSource splitSource(const QString &source)
{
    static const QRegularExpression token(
        uR"re(//[^\n]*|/\*.*?\*/|R"(\w*)\((?<raw>.*?)\)\1"|"(?<text>(?:\\.|[^"\\\n])*+)"|\b\d[\w']*|'(?:\\.|[^'\\\n])+')re"_s,
        QRegularExpression::DotMatchesEverythingOption);
    QString blank = source;
    std::ranges::replace_if(blank, [](QChar character) { return character != u'\n'; }, u' ');
    SplitSource split{source, blank};
    for (const QRegularExpressionMatch &match : token.globalMatch(source)) {
        split.code.replace(match.capturedStart(), match.capturedLength(),
                           blank.mid(match.capturedStart(), match.capturedLength()));
        for (const QString &group : {u"raw"_s, u"text"_s}) {
            if (match.capturedLength(group) > 0)
                split.literals.replace(match.capturedStart(group), match.capturedLength(group), match.captured(group));
        }
    }
    return split;
}

QString problemWithInclude(const QString &folder, const QString &header, bool isAngled)
{
    static const QMap<QString, int> layers = layerOfEachFolder();
    const QString target = folderOf(header);
    if (isAngled && !layers.contains(target)) {
        const bool isLibrary =
            std::ranges::any_of(LibraryHeaders, [&](auto start) { return header.startsWith(start); });
        const bool isSystem = header == u"csignal" || (header.endsWith(u".h") && !isLibrary);
        return isSystem && folder != u"core/platform"
                   ? u"includes the system header %1 outside core/platform"_s.arg(header)
                   : QString();
    }
    if (header.endsWith(u".moc"))
        return {};
    if (!layers.contains(target) || header.contains(u".."))
        return u"includes %1, which is not a path from the root into a layer"_s.arg(header);
    if (target != folder && layers[target] >= layers[folder])
        return u"includes %1, which is not below %2"_s.arg(header, folder);
    if (header == u"core/storage/Connection.h" && !folder.startsWith(u"core/"))
        return u"includes %1 above core"_s.arg(header);
    return {};
}

/// Matches SQL about the tables that `folder` does not own.
QRegularExpression othersTables(const QString &folder)
{
    QStringList tables;
    for (const char *line : TableOwners) {
        QStringList words = QString::fromLatin1(line).split(u' ');
        if (words.takeFirst() != folder)
            tables += words;
    }
    return QRegularExpression(uR"(\b(FROM|JOIN|INTO|UPDATE)\s+(\w+\.)?(%1)\b)"_s.arg(tables.join(u'|')));
}

QStringList violationsInFile(const QString &path, const QString &source)
{
    static const QRegularExpression include(uR"re(^[ \t]*#[ \t]*include[ \t]*([<"])([^>"\n]+))re"_s,
                                            QRegularExpression::MultilineOption);
    static const QRegularExpression recordSql(uR"(\brecords::(all|first|select|visibleRecords)\b)"_s);
    // MinGW frees such an object's memory before it runs its destructor.
    static const QRegularExpression threadLocal(uR"(\bthread_local\b(?! int\b))"_s);
    static const QRegularExpression proc(uR"(/proc\b)"_s);
    static const QRegularExpression connection(
        uR"((?<!QMetaObject::)\b(Connection|Transaction|QSql\w+)\b|\b(m_)?store(\(\))?\s*(\.|->)(read|write)\(|(\.|->)(database|sql)\(\))"_s);
    static const QRegularExpression sql(
        uR"(\b(SELECT|INSERT|UPDATE|DELETE FROM|PRAGMA|VACUUM|WHERE|(CREATE|DROP|ALTER) (TABLE|INDEX|VIEW|TRIGGER))\b)"_s);

    const QString folder = folderOf(path);
    const SplitSource split = splitSource(source);
    QStringList violations;
    const auto note = [&](const QRegularExpressionMatch &match, const QString &problem) {
        const qsizetype line = QStringView(source).first(match.capturedStart()).count(u'\n') + 1;
        violations += u"%1:%2: %3"_s.arg(path, QString::number(line), problem);
    };
    const auto forbid = [&](const QRegularExpression &pattern, const QString &text, const QString &problem) {
        for (const QRegularExpressionMatch &match : pattern.globalMatch(text))
            note(match, problem.arg(match.captured()));
    };

    for (const QRegularExpressionMatch &match : include.globalMatch(source)) {
        if (const QString problem = problemWithInclude(folder, match.captured(2), match.captured(1) == u"<");
            !problem.isEmpty())
            note(match, problem);
    }
    forbid(threadLocal, split.code, u"uses %1, and not QThreadStorage"_s);
    if (folder != u"core/platform")
        forbid(proc, split.literals, u"names %1 outside core/platform"_s);
    if (!path.startsWith(u"core/storage/Version") && !path.startsWith(u"core/transfer/readers/"))
        forbid(othersTables(folder), split.literals, u"has SQL about another folder's table (%1)"_s);
    // The index is joined to the records that it finds.
    if (folder != u"core/records" && path != u"core/search/IndexQuery.cpp")
        forbid(recordSql, split.code, u"has SQL about another folder's table (%1)"_s);
    if (!folder.startsWith(u"core/")) {
        forbid(connection, split.code, u"uses %1 above core"_s);
        forbid(sql, split.literals, u"holds SQL (%1) above core"_s);
    }
    return violations;
}

} // namespace

QStringList architectureViolations(const QString &root)
{
    const QDir top(root);
    QStringList paths;
    for (const QString &part : {u"core"_s, u"mcp"_s, u"ui"_s, u"app"_s}) {
        for (QDirIterator files(top.filePath(part), {u"*.h"_s, u"*.cpp"_s}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            paths += top.relativeFilePath(files.next());
    }
    paths.sort();

    const QMap<QString, int> layers = layerOfEachFolder();
    QStringList violations;
    for (const QString &path : std::as_const(paths)) {
        if (layers.contains(folderOf(path)))
            violations += violationsInFile(path, QString::fromUtf8(readFile(top.filePath(path))));
        else
            violations += u"%1:1: %2 is missing from the order of layers"_s.arg(path, folderOf(path));
    }
    return violations;
}

QStringList foldersMissingFrom(const QString &root)
{
    QStringList folders = layerOfEachFolder().keys();
    folders.removeIf([&](const QString &folder) { return QDir(root).exists(folder); });
    return folders;
}

} // namespace daybook::test

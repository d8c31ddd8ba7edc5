#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/records/Identity.h"
#include "core/transfer/ExportJson.h"
#include "core/transfer/readers/ClaudeCodeFolder.h"
#include "core/transfer/text/DateSpelling.h"
#include "core/transfer/text/FrontMatter.h"

#include <QDir>
#include <QRegularExpression>

#include <map>

namespace daybook::transfer {
namespace {

/// The longest body even in UTF-32, and its front matter.
constexpr qint64 LargestMarkdownFile = limits::BodyBytes * 5;

Result<MarkdownFile> readMarkdown(TextFile &text)
{
    if (text.size() > LargestMarkdownFile)
        return Error{ErrorCode::Invalid,
                     tr("It is longer than the limit of %1 for one text.").arg(mebibytes(limits::BodyBytes))};
    const std::optional<QString> decoded = decodeUtf8(text.readAll());
    if (!decoded)
        return Error{ErrorCode::Invalid, notUtf8Reason()};
    MarkdownFile file = splitFrontMatter(*decoded);
    file.encoding = text.encoding();
    // As plain text, an exported record would lose its kind and id, and a private one would become public.
    static const QRegularExpression exportMark(uR"(\A\s*---\s*\n(?:(?!---).*\n)*?daybook:)"_s);
    if (!file.fault.isEmpty() && file.body.contains(exportMark))
        return Error{ErrorCode::Invalid, tr("Its front matter cannot be read: %1.").arg(file.fault)};
    return file;
}

QString unreadFrontMatterRemark(const QString &name, const MarkdownFile &file)
{
    return tr("The front matter of %1 was not read, and stays in the text: %2.").arg(oneLine(name, 200), file.fault);
}

Result<MarkdownFile> readMarkdown(const QString &path, const ImportOptions &options)
{
    options.task.checkStop();
    if (!QFileInfo(path).isFile())
        return Error{ErrorCode::Invalid, tr("It is not a plain file, or its name is not UTF-8.")};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{ErrorCode::Unavailable, tr("It cannot be opened: %1.").arg(file.errorString())};
    return guarded([&]() -> Result<MarkdownFile> {
        TextFile text(file, options.task);
        RETURN_IF_FAILED(text.open(options.encoding));
        return readMarkdown(text);
    });
}

/// Front matter is free-form, so a value of another shape than expected is passed over and the note is kept.
Incoming noteAsMemory(const MarkdownFile &file, const QFileInfo &info, const QTimeZone &zone)
{
    JsonFields fields(file.fields);
    const auto firstTime = [&](std::initializer_list<std::string_view> keys) -> std::optional<Instant> {
        for (const std::string_view key : keys) {
            if (const std::optional<Instant> time = fields.time(key, zone))
                return time;
        }
        return std::nullopt;
    };
    Incoming memory{.kind = Kind::Memory, .given = Field::Title | Field::Body | Field::Tags};
    Content &content = memory.content;
    content.title = fields.text(fields.has("title") ? "title" : "name").trimmed();
    if (content.title.isEmpty())
        content.title = info.completeBaseName();
    content.body = file.body.trimmed().isEmpty() && fields.has("description") ? fields.text("description") : file.body;
    content.author = fields.text("author");

    static const QRegularExpression hash(uR"((^|\s)#)"_s);
    for (const QString &tag : fields.tags(fields.has("tags") ? "tags" : "tag"))
        content.tags += tag.split(hash);
    if (const Json *metadata = findMember(file.fields, "metadata"))
        content.tags << JsonFields(*metadata).text("type");

    std::optional<Instant> created = firstTime({"created", "created_at", "date"});
    std::optional<Instant> modified = firstTime({"modified", "updated", "updated_at"});
    if (info.exists()) {
        modified = modified.value_or(toInstant(info.lastModified()));
        const QDateTime birth = info.birthTime();
        created = created.value_or(birth.isValid() ? std::min(toInstant(birth), *modified) : *modified);
    }
    memory.setDate(created);
    content.updatedAt = modified > created ? modified : std::nullopt;
    return memory;
}

/// A file of a folder export, which names its kind.
std::optional<Kind> exportedKind(const MarkdownFile &file)
{
    const std::optional<Kind> kind = kindNamed(textMember(file.fields, "daybook"));
    return kind && isWritten(*kind) ? kind : std::nullopt;
}

Result<Incoming> markdownRecord(const MarkdownFile &file, const QFileInfo &info, const QTimeZone &zone)
{
    const std::optional<Kind> kind = exportedKind(file);
    if (!kind)
        return noteAsMemory(file, info, zone);
    JsonFields fields(file.fields);
    Incoming record = importedRecord(fields, *kind, zone);
    if (!fields.fault().isEmpty())
        return Error{ErrorCode::Invalid, fields.fault()};
    record.content.body = file.body;
    return record;
}

class MarkdownWalk
{
public:
    MarkdownWalk(Source &source, RecordSink &sink)
        : m_source(source),
          m_sink(sink),
          m_root(source.path),
          m_project(claudeCodeProject(source.path)),
          m_name(m_project.isEmpty() ? m_root.dirName() : QFileInfo(QFileInfo(source.path).path()).fileName())
    {
    }

    Result<> run()
    {
        countFiles(m_root, 0);
        if (m_source.total == 0)
            return Error{ErrorCode::Invalid,
                         tr("It is a folder without Markdown files. If it is a journal of jrnl's, export it first: %1")
                             .arg(JrnlExportCommand)};
        Level top{.name = m_project, .uid = m_project.isEmpty() ? QUuid() : uidOf({}), .isAdded = m_project.isEmpty()};
        walk(m_root, top, 0);
        if (m_otherFiles > 0)
            m_sink.remark(tr("Files that are not Markdown were left out (%1).").arg(m_otherFiles));
        if (m_unreadBlocks > MostNamed)
            m_sink.remark(tr("The same goes for the front matter of more files (%1).").arg(m_unreadBlocks - MostNamed));
        for (const auto &[encoding, names] : m_filesByEncoding)
            m_sink.remark(tr("Read as %1: %2.").arg(encoding, namedFiles(names)));
        return {};
    }

private:
    static constexpr qsizetype MostNamed = 10;

    /// A folder's memory. One without a file of its name is added only when a note needs it as its parent.
    struct Level
    {
        Level *above = nullptr;
        QFileInfo folder;
        QString name;
        QUuid uid;
        bool isAdded = false;
    };

    static QFileInfoList listed(const QDir &folder)
    {
        return folder.entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot, QDir::Name);
    }

    static bool isWalked(const QFileInfo &info, int depth)
    {
        return info.isDir() && !info.isSymLink() && info.fileName() != u"node_modules" && depth <= limits::TreeDepth;
    }

    static QString whyNotWalked(const QFileInfo &info)
    {
        if (info.isSymLink())
            return tr("It is a link.");
        return info.isReadable() ? tr("It holds packages, or is nested too deep.")
                                 : tr("You have no permission to read it.");
    }

    void countFiles(const QDir &folder, int depth)
    {
        m_source.options.task.checkStop();
        for (const QFileInfo &info : listed(folder)) {
            if (isWalked(info, depth))
                countFiles(info.filePath(), depth + 1);
            else if (isMarkdownName(info.fileName()))
                ++m_source.total;
        }
    }

    /// A file and the folder of its name are one memory, so `path` has no extension.
    QUuid uidOf(const QString &path) const { return derivedUid({u"markdown"_s, m_name, path}); }

    QUuid parentFor(Level &level)
    {
        if (!std::exchange(level.isAdded, true)) {
            Incoming memory{.where = level.name, .kind = Kind::Memory, .uid = level.uid, .given = {}};
            memory.content = {.project = m_project, .title = level.name};
            memory.content.parent = level.above ? parentFor(*level.above) : QUuid();
            memory.setDate(level.folder.exists() ? std::optional(toInstant(level.folder.lastModified()))
                                                 : std::nullopt);
            m_sink.add(std::move(memory));
        }
        return level.uid;
    }

    static QString namedFiles(const QStringList &names)
    {
        const QString first = oneLine(names.mid(0, MostNamed).join(u", "_s), 1000);
        return names.size() > MostNamed ? tr("%1 and %2 more").arg(first, grouped(names.size() - MostNamed)) : first;
    }

    void noteHowItWasRead(const QString &where, const MarkdownFile &file)
    {
        if (file.encoding != Utf8Name)
            m_filesByEncoding[file.encoding] << where;
        if (!file.fault.isEmpty() && ++m_unreadBlocks <= MostNamed)
            m_sink.remark(unreadFrontMatterRemark(where, file));
    }

    std::optional<Incoming> readFile(const QFileInfo &info, Level &level)
    {
        const QString where = m_root.relativeFilePath(info.filePath());
        ++m_source.done;
        const Result<MarkdownFile> file = readMarkdown(info.filePath(), m_source.options);
        if (file && info.fileName() == u"MEMORY.md" && file->fields.empty() && isOnlyAnIndex(file->body)) {
            m_sink.remark(tr("%1 only lists the other files, and was left out.").arg(where));
            return std::nullopt;
        }
        Result<Incoming> record = file ? markdownRecord(*file, info, m_zone) : file.error();
        if (!record) {
            m_sink.skip(where, record.error().message);
            return std::nullopt;
        }
        record->where = where;
        noteHowItWasRead(where, *file);
        if (!exportedKind(*file)) {
            record->content.parent = parentFor(level);
            record->content.project = m_project;
        }
        if (record->kind == Kind::Memory && record->uid.isNull())
            record->uid = uidOf(where.chopped(info.suffix().size() + 1));
        return std::move(*record);
    }

    void walk(const QDir &folder, Level &level, int depth)
    {
        QFileInfoList folders;
        QList<Incoming> exported;
        QHash<QString, QUuid> memoriesByStem;
        QSet<QString> names;
        for (const QFileInfo &info : listed(folder)) {
            if (isWalked(info, depth) && info.isReadable()) {
                folders << info;
            } else if (info.isDir() || (info.isSymLink() && isMarkdownName(info.fileName()))) {
                m_sink.skip(m_root.relativeFilePath(info.filePath()), whyNotWalked(info));
            } else if (!isMarkdownName(info.fileName())) {
                ++m_otherFiles;
            } else if (std::optional<Incoming> record = readFile(info, level)) {
                if (record->kind == Kind::Memory) {
                    memoriesByStem.insert(info.completeBaseName(), record->uid);
                    QString &name = record->content.title;
                    if (names.contains(name))
                        name = u"%1 (%2)"_s.arg(name, info.completeBaseName());
                    names.insert(name);
                }
                if (record->number > 0 && record->kind != Kind::Entry)
                    exported << std::move(*record);
                else
                    m_sink.add(std::move(*record));
            }
        }
        // Memories and notes are listed in the order added, which file names do not keep.
        std::ranges::stable_sort(exported, {}, &Incoming::number);
        for (Incoming &record : exported)
            m_sink.add(std::move(record));

        for (const QFileInfo &info : std::as_const(folders)) {
            const QString name = info.fileName();
            Level below{&level, info, name, memoriesByStem.value(name, uidOf(m_root.relativeFilePath(info.filePath()))),
                        memoriesByStem.contains(name)};
            walk(info.filePath(), below, depth + 1);
        }
    }

    Source &m_source;
    RecordSink &m_sink;
    QDir m_root;
    QString m_project;
    QString m_name; ///< Tells this folder's files from those at the same path in another.
    QTimeZone m_zone = m_source.clock.zone();
    qint64 m_otherFiles = 0;
    qint64 m_unreadBlocks = 0;
    std::map<QString, QStringList> m_filesByEncoding; ///< Those that are not in UTF-8.
};

bool isMarkdownFolder(const Source &source)
{
    return source.isFolder;
}

Result<> readMarkdownFolder(Source &source, RecordSink &sink)
{
    return MarkdownWalk(source, sink).run();
}

bool isMarkdownFile(const Source &source)
{
    return source.text && !source.text->head().empty()
           && (source.text->head().starts_with("---") || isMarkdownName(source.path));
}

Result<> readMarkdownFile(Source &source, RecordSink &sink)
{
    const QFileInfo info(source.path);
    const Result<MarkdownFile> file = readMarkdown(*source.text);
    RETURN_IF_FAILED(file);
    Result<Incoming> record = markdownRecord(*file, info, source.clock.zone());
    RETURN_IF_FAILED(record);
    record->where = info.fileName();
    if (!file->fault.isEmpty())
        sink.remark(unreadFrontMatterRemark(source.path.isEmpty() ? tr("the file") : record->where, *file));
    if (record->kind == Kind::Memory && record->uid.isNull())
        record->uid = derivedUid({u"markdown"_s, info.dir().dirName(), info.completeBaseName()});
    sink.add(std::move(*record));
    return {};
}

} // namespace

const Reader markdownFolderReader{"Markdown folder", isMarkdownFolder, readMarkdownFolder};
const Reader markdownFileReader{"Markdown", isMarkdownFile, readMarkdownFile};

} // namespace daybook::transfer

#include "core/base/Text.h"
#include "core/transfer/KnownNotes.h"
#include "core/transfer/readers/ClaudeCodeFolder.h"
#include "core/transfer/readers/Formats.h"
#include "core/transfer/readers/MarkdownNote.h"
#include "core/transfer/readers/NoteName.h"

#include <QDir>

#include <map>

namespace daybook::transfer {
namespace {

constexpr qsizetype MostNamed = 10;

QString namedFiles(const QStringList &names)
{
    const QString first = oneLine(names.mid(0, MostNamed).join(u", "_s), 1000);
    return names.size() > MostNamed ? tr("%1 and %2 more").arg(first, grouped(names.size() - MostNamed)) : first;
}

QString unreadFrontMatterRemark(const QString &name, const MarkdownFile &file)
{
    return tr("The front matter of %1 was not read, and stays in the text: %2.").arg(oneLine(name, 200), file.fault);
}

/// What the notes of one import have in common.
class NoteMaker
{
public:
    explicit NoteMaker(const Source &source) : m_notes(*source.notes), m_zone(source.clock.zone())
    {
        DateOrderSurvey survey;
        for (const NoteFolder::File &note : m_notes.folder().notes)
            survey.add(dateInName(note.path));
        m_order = survey.orderOr(source.options.dateOrder);
    }

    /// `path` is below the root.
    Result<Incoming> recordOf(const MarkdownFile &file, const QFileInfo &info, const QString &path)
    {
        const bool isNote = !exportedKind(file);
        const SpelledDate day = isNote ? dateInName(path) : SpelledDate();
        if (day.isUnclear)
            m_unclearDates << path;
        Result<Incoming> record = markdownRecord(file, {info, m_zone, m_order, day.time, m_notes.folder().isLogseq});
        RETURN_IF_FAILED(record);
        record->where = path;
        if (isNote) {
            record->origin = m_origin;
            record->content.project = m_notes.folder().project;
        }
        if (record->kind == Kind::Memory && record->uid.isNull())
            record->uid = m_notes.uidOfNote(path);
        return record;
    }

    void finish(RecordSink &sink) const
    {
        if (!m_unclearDates.isEmpty()) {
            sink.remark(tr("These were not dated by their names, which can be read day first or month first: %1. To "
                           "say which, undo this import and give --day-first or --month-first.")
                            .arg(namedFiles(m_unclearDates)));
        }
    }

private:
    SpelledDate dateInName(const QString &path) const
    {
        return dateInNoteName(m_notes.folder().root, withoutMarkdownSuffix(path), m_zone, m_order);
    }

    const KnownNotes &m_notes;
    QTimeZone m_zone;
    QString m_origin = m_notes.origin();
    std::optional<DateOrder> m_order;
    QStringList m_unclearDates;
};

class MarkdownWalk
{
public:
    MarkdownWalk(Source &source, RecordSink &sink)
        : m_source(source), m_sink(sink), m_folder(source.notes->folder()), m_root(source.path), m_maker(source)
    {
    }

    Result<> run()
    {
        m_source.total = m_folder.fileCount;
        if (m_source.total == 0 && !m_folder.ignored.isEmpty())
            return Error{ErrorCode::Invalid, tr("It has no Markdown files, unless in what git ignores: %1. Import "
                                                "one of those by its own name.")
                                                 .arg(namedFiles(m_folder.ignored))};
        if (m_source.total == 0)
            return Error{ErrorCode::Invalid,
                         tr("It is a folder without Markdown files. If it is a journal of jrnl's, export it first: %1")
                             .arg(JrnlExportCommand)};
        const QString &project = m_folder.project;
        Level top{.name = project,
                  .uid = project.isEmpty() ? QUuid() : m_source.notes->uidOfFolder({}),
                  .isAdded = project.isEmpty()};
        walk(m_root.path(), top, 0);
        m_maker.finish(m_sink);
        if (!m_folder.ignored.isEmpty())
            m_sink.remark(tr("Left out, since git ignores them: %1.").arg(namedFiles(m_folder.ignored)));
        if (m_otherFiles > 0)
            m_sink.remark(tr("Files that are not Markdown were left out (%1).").arg(m_otherFiles));
        if (m_unreadBlocks > MostNamed)
            m_sink.remark(tr("The same goes for the front matter of more files (%1).").arg(m_unreadBlocks - MostNamed));
        for (const auto &[encoding, names] : m_filesByEncoding)
            m_sink.remark(tr("Read as %1: %2.").arg(encoding, namedFiles(names)));
        return {};
    }

private:
    /// A folder's memory. One without a file of its name is added only when a note needs it as its parent.
    struct Level
    {
        Level *above = nullptr;
        QFileInfo folder;
        QString name;
        QUuid uid;
        bool isAdded = false;
    };

    static QString whyNotWalked(const QFileInfo &info)
    {
        if (info.isSymLink() || info.isJunction())
            return tr("It is a link.");
        return info.isReadable() ? tr("It holds packages, or is nested too deep.")
                                 : tr("You have no permission to read it.");
    }

    QUuid parentFor(Level &level)
    {
        if (!std::exchange(level.isAdded, true)) {
            Incoming memory{.where = level.name, .kind = Kind::Memory, .uid = level.uid, .given = {}};
            memory.content = {.project = m_folder.project, .title = withoutNotionId(level.name)};
            memory.content.parent = level.above ? parentFor(*level.above) : QUuid();
            memory.setDate(level.folder.exists() ? std::optional(toInstant(level.folder.lastModified()))
                                                 : std::nullopt);
            m_sink.add(std::move(memory));
        }
        return level.uid;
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
        if (file && info.fileName() == u"MEMORY.md" && file->fields.empty() && isOnlyAnIndex(file->body, info.path())) {
            m_sink.remark(tr("%1 only lists the other files, and was left out.").arg(where));
            return std::nullopt;
        }
        Result<Incoming> record = file ? m_maker.recordOf(*file, info, where) : file.error();
        if (!record) {
            m_sink.skip(where, record.error().message);
            return std::nullopt;
        }
        noteHowItWasRead(where, *file);
        if (!exportedKind(*file))
            record->content.parent = parentFor(level);
        return std::move(*record);
    }

    void walk(const QString &folder, Level &level, int depth)
    {
        QFileInfoList folders;
        QList<Incoming> exported;
        QHash<QString, QUuid> memoriesByStem;
        QSet<QString> names;
        for (const QFileInfo &info : m_folder.listed(folder)) {
            if (NoteFolder::isWalked(info, depth) && info.isReadable()) {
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
            const QUuid own = m_source.notes->uidOfFolder(m_root.relativeFilePath(info.filePath()));
            Level below{&level, info, name, memoriesByStem.value(name, own), memoriesByStem.contains(name)};
            walk(info.filePath(), below, depth + 1);
        }
    }

    Source &m_source;
    RecordSink &m_sink;
    const NoteFolder &m_folder;
    QDir m_root;
    NoteMaker m_maker;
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
    NoteMaker maker(source);
    Result<Incoming> record = maker.recordOf(*file, info, info.fileName());
    RETURN_IF_FAILED(record);
    maker.finish(sink);
    if (!file->fault.isEmpty())
        sink.remark(unreadFrontMatterRemark(source.path.isEmpty() ? tr("the file") : record->where, *file));
    sink.add(std::move(*record));
    return {};
}

} // namespace

const Reader markdownFolderReader{"Markdown folder", isMarkdownFolder, readMarkdownFolder};
const Reader markdownFileReader{"Markdown", isMarkdownFile, readMarkdownFile};

} // namespace daybook::transfer

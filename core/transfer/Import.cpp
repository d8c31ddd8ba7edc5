#include "core/transfer/Import.h"

#include "core/backup/Backups.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/merge/Merge.h"
#include "core/storage/Schema.h"
#include "core/transfer/Admission.h"
#include "core/transfer/ImportMerge.h"
#include "core/transfer/ImportedSources.h"
#include "core/transfer/KnownNotes.h"
#include "core/transfer/MergeExamples.h"
#include "core/transfer/ReadAhead.h"
#include "core/transfer/StoreFiles.h"
#include "core/transfer/past/Past.h"
#include "core/transfer/readers/Formats.h"
#include "core/transfer/text/Archive.h"
#include "core/transfer/text/FrontMatter.h"

#include <QBuffer>
#include <QDir>
#include <QTemporaryDir>

namespace daybook {
namespace {

using namespace transfer;

constexpr QByteArrayView SqliteMagic("SQLite format 3");

bool isBinarySource(const QByteArray &start)
{
    return start.startsWith(SqliteMagic) || start.startsWith(ZipMagic) || start.startsWith(GzipMagic);
}

/// One import, whichever way its source is reached.
class ImportRun
{
public:
    ImportRun(Store &store, Caller caller, const QString &path, const ImportOptions &options)
        : m_store(store),
          m_caller(std::move(caller)),
          m_source{path, store.clock(), options},
          m_summary{.isPreview = options.isPreview}
    {
        if (!m_caller.actor.isAutomatic())
            m_caller.actor = {Actor::Role::Import, {}};
    }

    Result<ImportSummary> fromFolder()
    {
        m_source.isFolder = true;
        return throughReader();
    }

    Result<ImportSummary> fromText(QIODevice &device)
    {
        if (device.size() > limits::ImportBytes)
            return refusal(
                tr("It is larger than the limit of %1 for a text file. Split it.").arg(mebibytes(limits::ImportBytes)));
        const QByteArray start = device.peek(8);
        if (start.startsWith(ZipMagic) || start.startsWith("\xd0\xcf\x11\xe0") || start.startsWith(GzipMagic))
            return refusal(archiveAdvice());

        TextFile text(device, m_source.options.task);
        if (const Result<> opened = text.open(m_source.options.encoding); !opened)
            return refusal(opened.error().message);
        if (!isMarkdownName(m_source.path))
            text.dropCodeFence();
        m_summary.encoding = text.encoding();
        if (m_source.options.encoding)
            m_summary.remarks << tr("The file was read as %1.").arg(text.encoding());
        else if (text.encoding() != Utf8Name)
            m_summary.remarks << tr("The file was read as %1. %2").arg(text.encoding(), encodingAdvice());
        m_source.text = &text;
        if (text.head().find_first_of("{[/") == 0)
            m_source.outline = outlineJson(text);
        return throughReader();
    }

    /// For what a library opens by its name.
    Result<ImportSummary> fromBinary(const QString &path, const QByteArray &start)
    {
        if (start.startsWith(SqliteMagic))
            return fromDatabase(path);
        if (start.startsWith(ZipMagic)) {
            m_source.zip = path;
            return throughReader();
        }
        Result<ImportSummary> summary;
        const Result<> unpacked = withGunzipped(path, m_source.options.task, [&](QIODevice &text) -> Result<> {
            summary = fromText(text);
            return {};
        });
        return unpacked ? summary : refusal(unpacked.error().message, unpacked.error().code);
    }

    Result<ImportSummary> fromDatabase(const QString &path)
    {
        Connection database(path, Connection::Mode::ReadOnly);
        const Result<schema::FileKind> kind = schema::identify(database);
        if (!kind && kind.error().code == ErrorCode::TooNew)
            return kind.error();
        if (kind == schema::FileKind::Current || kind == schema::FileKind::Older)
            return mergeStore(path);
        m_source.database = &database;
        return throughReader();
    }

    Error refusal(const QString &cause, ErrorCode code = ErrorCode::Invalid) const
    {
        return {code,
                tr("%1 was not imported. %2").arg(m_source.path.isEmpty() ? tr("The file") : m_source.path, cause)};
    }

private:
    Result<ImportSummary> throughReader()
    {
        const Result<const Reader *> reader = chooseReader(m_source);
        if (!reader)
            return refusal(reader.error().message);
        m_summary.format = QString::fromUtf8((*reader)->name);
        m_summary.canBePlaced = true;
        std::optional<NoteFolder> folder;
        if (*reader == &markdownFolderReader || *reader == &markdownFileReader)
            folder = NoteFolder::at(m_source.path, m_source.options.task);
        RETURN_IF_FAILED(write(Action::Import, m_source.options.task, [&](Transaction &tx) -> Result<> {
            std::optional<KnownNotes> notes;
            m_source.notes = folder ? &notes.emplace(tx.sql(), *folder, m_source.path, m_source.options) : nullptr;
            ImportMerge merge(tx, m_summary);
            const auto prepare = [this, caller = tx.caller(), now = tx.now()](Incoming &record) {
                if (!place(record, m_source.options.placement))
                    return false;
                admit(record, caller, now);
                return true;
            };
            if (const Result<> read = readAhead(**reader, m_source, {merge, prepare, [&tx] { tx.pause(); }}); !read)
                return refusal(read.error().message, read.error().code);
            merge.finish();
            if (merge.hasReadNothing())
                return refusal(m_summary.whyNothingWasRead());
            if (notes)
                notes->save(tx.sql());
            if (!m_summary.isPreview) {
                m_summary.change = tx.change();
                noteImported(tx.sql());
            }
            return {};
        }));
        return finished();
    }

    Result<> write(Action action, const Task &task, const Writer::Work &work)
    {
        Caller caller = m_caller;
        if (!caller.actor.isAutomatic())
            caller.actor.name = m_summary.format;
        const WriteRequest request{caller, action, WriteStyle::AllOrNothing, task};
        if (!m_summary.isPreview)
            return m_store.write(request, work);
        return m_store.preview(request, [&, before = m_summary](Transaction &tx) {
            m_summary = before;
            return work(tx);
        });
    }

    void noteImported(Connection &sql) const
    {
        if (!m_source.path.isEmpty())
            imported::note(sql, m_source.path, m_startedAt, m_summary.change);
    }

    Result<ImportSummary> finished()
    {
        if (m_summary.isPreview && m_source.options.notesNothingNew && !m_summary.changesAnything()) {
            RETURN_IF_FAILED(m_store.database().write([this](Connection &sql) -> Result<> {
                noteImported(sql);
                return {};
            }));
        }
        return m_summary;
    }

    Result<ImportSummary> mergeStore(const QString &path)
    {
        m_summary.format = u"Daybook"_s;
        m_summary.isMerge = true;
        if (!m_summary.isPreview) {
            const Result<Backup> backup =
                Backups(m_store).make(u"before-merge"_s, {.stop = m_source.options.task.stop});
            RETURN_IF_FAILED(backup);
            m_summary.backup = backup->path;
        }
        RETURN_IF_FAILED(merge::readSource(m_store, path, [this](Connection &source) {
            return write(Action::Merge, m_source.options.task, [&](Transaction &tx) -> Result<> {
                const MergeExamples examples(tx);
                const Result<merge::Outcome> merged = merge::mergeStore(tx, source);
                RETURN_IF_FAILED(merged);
                summarise(*merged);
                if (m_summary.isPreview)
                    examples.addTo(m_summary);
                else
                    noteImported(tx.sql());
                return {};
            });
        }));
        if (const Result<> scrubbed = m_summary.isPreview ? Result<>() : m_store.scrub(); !scrubbed)
            m_summary.remarks << scrubbed.error().message;
        return finished();
    }

    void summarise(const merge::Outcome &outcome)
    {
        m_summary.change = outcome.change;
        m_summary.added = outcome.added;
        m_summary.changed = outcome.changed;
        m_summary.known = outcome.skipped;
        if (outcome.hasUncounted)
            m_summary.remarks << tr("The file's private records come along too, but are not counted here.");
        if (outcome.conflicts > 0) {
            m_summary.remarks << tr("Both stores changed the same thing (%1). Review in the window has both versions.")
                                     .arg(counted(outcome.conflicts, tr("%1 conflict"), tr("%1 conflicts")));
        }
        if (outcome.suggested > 0) {
            m_summary.remarks << tr("Left %1 that the person has confirmed; a suggestion waits for each.")
                                     .arg(counted(outcome.suggested, tr("%1 record"), tr("%1 records")));
        }
        if (outcome.successorsLeft > 0) {
            m_summary.remarks << tr("Left out %1 that would replace what the person has confirmed. The person can "
                                    "import the file in the window or on the command line.")
                                     .arg(counted(outcome.successorsLeft, tr("%1 entry"), tr("%1 entries")));
        }
        if (outcome.purgesLeft > 0) {
            m_summary.remarks << tr("The other store purged %1. Only the person can carry that over, by importing "
                                    "the file in the window or on the command line.")
                                     .arg(counted(outcome.purgesLeft, tr("%1 record"), tr("%1 records")));
        }
    }

    Store &m_store;
    Caller m_caller;
    Source m_source;
    ImportSummary m_summary;
    QDateTime m_startedAt = QDateTime::currentDateTimeUtc();
};

} // namespace

Result<ImportSummary> importPath(Store &store, const Caller &caller, const QString &path, const ImportOptions &options)
{
    const QFileInfo info(QDir::cleanPath(path));
    ImportRun run(store, caller, info.absoluteFilePath(), options);
    if (options.encoding)
        RETURN_IF_FAILED(Decoder::forName(*options.encoding));
    if (!info.exists())
        return run.refusal(tr("It was not found."), ErrorCode::NotFound);
    if (isPartOfStore(path, store.path()))
        return run.refusal(tr("It is the store itself."));
    if (!info.isReadable())
        return run.refusal(tr("You have no permission to read it."), ErrorCode::Unavailable);

    if (auto imported = past::importIfPast(store, caller, info.absoluteFilePath(), options))
        return *imported;

    return guarded([&]() -> Result<ImportSummary> {
        if (info.isDir())
            return run.fromFolder();
        if (!info.isFile())
            return run.refusal(tr("It is a pipe or a device. Save its content to a file first."));
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            return run.refusal(file.errorString(), ErrorCode::Unavailable);
        const QByteArray start = file.peek(SqliteMagic.size());
        if (!isBinarySource(start))
            return run.fromText(file);
        file.close();
        return run.fromBinary(info.absoluteFilePath(), start);
    });
}

Result<ImportSummary> importBytes(Store &store, const Caller &caller, const QByteArray &bytes,
                                  const ImportOptions &options)
{
    ImportRun run(store, caller, {}, options);
    return guarded([&]() -> Result<ImportSummary> {
        if (isBinarySource(bytes)) {
            // A folder, because SQLite may leave files of its own beside the database.
            const QTemporaryDir folder;
            QFile file(folder.filePath(u"import.db"_s));
            if (!folder.isValid() || !file.open(QIODevice::WriteOnly) || file.write(bytes) < 0 || !file.flush())
                return run.refusal(tr("A temporary file cannot be written."), ErrorCode::Unavailable);
            file.close();
            return run.fromBinary(file.fileName(), bytes);
        }
        QBuffer buffer;
        buffer.setData(bytes);
        buffer.open(QIODevice::ReadOnly);
        return run.fromText(buffer);
    });
}

} // namespace daybook

#include "core/transfer/text/Archive.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/platform/Paths.h"

#include <QTemporaryFile>
#include <QtEndian>

#include <array>
#include <memory>
#include <minizip/unzip.h>
#include <zlib.h>

namespace daybook::transfer {
namespace {

constexpr quint64 MostZippedFiles = 200'000;

Error unpacksTooLarge()
{
    return {ErrorCode::Invalid,
            tr("Unpacked, its text is larger than the limit of %1. Split it.").arg(mebibytes(limits::ImportBytes))};
}

Error brokenArchive()
{
    return {ErrorCode::Invalid, tr("It is a workbook or an archive that is cut short, damaged or protected by a "
                                   "password. Save a workbook as CSV.")};
}

/// `read` gives the number of bytes, zero at the end, and less than that for a fault.
Result<> unpackFor(const UnpackedUse &use, const Task &task, qint64 most,
                   const std::function<int(char *, unsigned)> &read)
{
    const Error unwritable{ErrorCode::Unavailable, tr("A temporary file cannot be written.")};
    QTemporaryFile file;
    if (!file.open())
        return unwritable;
    QByteArray piece(qsizetype{256} << 10, Qt::Uninitialized);
    for (int length = 0; (length = read(piece.data(), unsigned(piece.size()))) != 0;) {
        task.checkStop();
        if (length < 0)
            return brokenArchive();
        if (file.pos() + length > most)
            return unpacksTooLarge();
        if (file.write(piece.constData(), length) != length)
            return unwritable;
    }
    return file.flush() && file.seek(0) ? use(file) : unwritable;
}

struct ZippedFile
{
    QString name;
    qint64 size = 0;
    unz64_file_pos position{};
};

Result<QList<ZippedFile>> listZipped(unzFile zip, const std::function<bool(const QString &)> &isWanted)
{
    unz_global_info64 whole{};
    if (unzGetGlobalInfo64(zip, &whole) != UNZ_OK)
        return brokenArchive();
    if (whole.number_entry > MostZippedFiles)
        return Error{ErrorCode::Invalid, tr("It holds more files than the limit of %1.").arg(grouped(MostZippedFiles))};
    QList<ZippedFile> files;
    quint64 room = limits::ImportBytes;
    for (quint64 index = 0; index < whole.number_entry; ++index) {
        unz_file_info64 info{};
        std::array<char, 1024> name{};
        ZippedFile file;
        if ((index == 0 ? unzGoToFirstFile(zip) : unzGoToNextFile(zip)) != UNZ_OK
            || unzGetCurrentFileInfo64(zip, &info, name.data(), name.size() - 1, nullptr, 0, nullptr, 0) != UNZ_OK
            || unzGetFilePos64(zip, &file.position) != UNZ_OK)
            return brokenArchive();
        file.name = QString::fromUtf8(name.data());
        if (!isWanted(file.name))
            continue;
        if (info.uncompressed_size > room)
            return unpacksTooLarge();
        room -= info.uncompressed_size;
        file.size = qint64(info.uncompressed_size);
        files << file;
    }
    return files;
}

} // namespace

Result<> withGunzipped(const QString &path, const Task &task, const UnpackedUse &use)
{
    // The last four bytes state the size. Deflate packs 1,032 to one at most, so in a smaller file they are damage.
    constexpr qint64 BestRatio = 1'032;
    QFile packed(path);
    if (!packed.open(QIODevice::ReadOnly))
        return Error{ErrorCode::Unavailable, tr("It cannot be opened: %1.").arg(packed.errorString())};
    if (packed.size() > limits::ImportBytes / BestRatio && packed.peek(2).startsWith(GzipMagic)
        && packed.seek(packed.size() - 4)) {
        if (const QByteArray end = packed.read(4);
            end.size() == 4 && qFromLittleEndian<quint32>(end.constData()) > limits::ImportBytes)
            return Error{
                ErrorCode::Invalid,
                tr("It is cut short, or unpacks to more than the limit of %1.").arg(mebibytes(limits::ImportBytes))};
    }
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(
        gzopen(QFile::encodeName(paths::forLibrary(path)).constData(), "rbe"), gzclose);
    if (!file)
        return brokenArchive();
    return unpackFor(use, task, limits::ImportBytes, [&file](char *bytes, unsigned room) {
        const int length = gzread(file.get(), bytes, room);
        int fault = Z_OK;
        gzerror(file.get(), &fault);
        return fault == Z_OK ? length : -1;
    });
}

Result<> forEachZipped(const QString &path, const Task &task, const std::function<bool(const QString &)> &isWanted,
                       const std::function<Result<>(const QString &, QIODevice &)> &use)
{
    const std::unique_ptr<void, int (*)(unzFile)> zip(unzOpen64(QFile::encodeName(paths::forLibrary(path)).constData()),
                                                      unzClose);
    const Result<QList<ZippedFile>> files = zip ? listZipped(zip.get(), isWanted) : brokenArchive();
    RETURN_IF_FAILED(files);
    for (const ZippedFile &file : *files) {
        if (unzGoToFilePos64(zip.get(), &file.position) != UNZ_OK || unzOpenCurrentFile(zip.get()) != UNZ_OK)
            return brokenArchive();
        const auto read = [&zip](char *bytes, unsigned room) { return unzReadCurrentFile(zip.get(), bytes, room); };
        const auto useChecked = [&](QIODevice &content) -> Result<> {
            const bool isSound = unzCloseCurrentFile(zip.get()) == UNZ_OK && content.size() == file.size;
            return isSound ? use(file.name, content) : brokenArchive();
        };
        RETURN_IF_FAILED(unpackFor(useChecked, task, file.size, read));
    }
    return {};
}

} // namespace daybook::transfer

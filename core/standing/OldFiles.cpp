#include "core/standing/OldFiles.h"

#include "core/projects/RepositoryGit.h"

#include <QCache>
#include <QMap>
#include <QThreadStorage>

namespace daybook {
namespace {

constexpr qint64 MostBytesRead = qint64{16} << 20;
/// In lines, each of eight bytes.
constexpr qsizetype OldFilesKept = 500'000;

/// By their hashes. Many commits share a blob, so most are known from earlier.
QHash<QByteArray, LineHashes> linesOfBlobs(const Repository &repository, const QMap<QByteArray, qint64> &sizes)
{
    static QThreadStorage<QCache<QByteArray, LineHashes>> caches;
    auto &known = caches.localData();
    known.setMaxCost(OldFilesKept);
    QHash<QByteArray, LineHashes> found;
    QByteArrayList wanted;
    qint64 total = 0;
    for (const auto &[blob, size] : sizes.asKeyValueRange()) {
        if (const LineHashes *lines = known.object(blob)) {
            found.insert(blob, *lines);
            continue;
        }
        total += size;
        if (total <= MostBytesRead)
            wanted.append(blob);
    }
    if (wanted.isEmpty())
        return found;

    // Each comes as a line with a dash, its bytes and a line feed.
    const QByteArray contents =
        askGit(repository, {u"cat-file"_s, u"--batch=-"_s}, wanted.join('\n') + '\n').value_or(QByteArray());
    qsizetype at = 0;
    for (const QByteArray &blob : std::as_const(wanted)) {
        const qint64 size = sizes[blob];
        if (contents.mid(at, 2) != "-\n" || at + size + 3 > contents.size())
            break;
        const LineHashes &lines = *found.insert(blob, lineHashesOf(contents.mid(at + 2, size)));
        known.insert(blob, new LineHashes(lines), 32 + lines.size());
        at += size + 3;
    }
    return found;
}

} // namespace

LineHashes lineHashesOf(const QByteArray &bytes)
{
    LineHashes hashes;
    for (const QByteArray &line : bytes.split('\n')) {
        if (const QByteArray text = line.trimmed(); !text.isEmpty())
            hashes.append(qHash(text));
    }
    std::ranges::sort(hashes);
    return hashes;
}

QHash<QString, OldFile> oldFiles(const Repository &repository, const QString &head, const QStringList &names)
{
    static QThreadStorage<QCache<QString, OldFile>> caches;
    auto &known = caches.localData();
    known.setMaxCost(OldFilesKept);
    // What was missing may have come with a fetch.
    const auto keyOf = [&](const QString &name) { return repository.commonFolder + u'\n' + head + name; };
    QHash<QString, OldFile> found;
    QStringList unknown;
    for (const QString &name : names) {
        if (const OldFile *file = known.object(keyOf(name)))
            found.insert(name, *file);
        else
            unknown.append(name);
    }
    unknown.removeDuplicates();
    if (unknown.isEmpty())
        return found;

    const QByteArrayList answers =
        askGit(repository, {u"cat-file"_s, u"--batch-check"_s}, unknown.join(u'\n').toUtf8() + '\n')
            .value_or(QByteArray())
            .split('\n');
    if (answers.size() != unknown.size() + 1)
        return found;
    QHash<QString, QByteArray> blobOfName;
    QMap<QByteArray, qint64> sizes;
    for (qsizetype index = 0; index < unknown.size(); ++index) {
        const QByteArrayList words = answers[index].split(' '); // The hash, the type and the size.
        bool isSize = false;
        const qint64 size = words.last().toLongLong(&isSize);
        found.insert(unknown[index], {.exists = isSize});
        if (isSize && words.value(1) == "blob" && size <= OldFile::MostBytes) {
            blobOfName.insert(unknown[index], words.first());
            sizes.insert(words.first(), size);
        }
    }
    const QHash<QByteArray, LineHashes> blobs = linesOfBlobs(repository, sizes);
    for (const auto &[name, blob] : blobOfName.asKeyValueRange()) {
        if (blobs.contains(blob))
            found[name].lines = blobs[blob];
    }
    for (const QString &name : std::as_const(unknown))
        known.insert(keyOf(name), new OldFile(found[name]), 32 + found[name].lines.value_or(LineHashes()).size());
    return found;
}

} // namespace daybook

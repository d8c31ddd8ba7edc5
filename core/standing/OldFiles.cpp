#include "core/standing/OldFiles.h"

#include "core/projects/RepositoryGit.h"

#include <QCache>

namespace daybook {
namespace {

constexpr qint64 MostBytesRead = qint64{16} << 20;
/// In lines, each of eight bytes.
constexpr qsizetype OldFilesKept = 500'000;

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
    thread_local QCache<QString, OldFile> known(OldFilesKept);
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

    const QByteArrayList answers = askGit(repository, {u"cat-file"_s, u"--batch-check=%(objecttype) %(objectsize)"_s},
                                          unknown.join(u'\n').toUtf8() + '\n')
                                       .value_or(QByteArray())
                                       .split('\n');
    if (answers.size() != unknown.size() + 1)
        return found;
    QList<std::pair<QString, qint64>> blobs;
    QByteArray wanted;
    qint64 total = 0;
    for (qsizetype index = 0; index < unknown.size(); ++index) {
        const QByteArrayList words = answers[index].split(' ');
        bool isSize = false;
        const qint64 size = words.last().toLongLong(&isSize);
        found.insert(unknown[index], {.exists = isSize});
        if (isSize && words.first() == "blob" && size <= OldFile::MostBytes && (total += size) <= MostBytesRead) {
            blobs.append({unknown[index], size});
            wanted += unknown[index].toUtf8() + '\n';
        }
    }

    // Each comes as a line with a dash, its bytes and a line feed.
    const QByteArray contents =
        blobs.isEmpty() ? QByteArray()
                        : askGit(repository, {u"cat-file"_s, u"--batch=-"_s}, wanted).value_or(QByteArray());
    qsizetype at = 0;
    for (const auto &[name, size] : std::as_const(blobs)) {
        if (contents.mid(at, 2) != "-\n" || at + size + 3 > contents.size())
            break;
        found[name].lines = lineHashesOf(contents.mid(at + 2, size));
        at += size + 3;
    }
    for (const QString &name : std::as_const(unknown))
        known.insert(keyOf(name), new OldFile(found[name]), 32 + found[name].lines.value_or(LineHashes()).size());
    return found;
}

} // namespace daybook

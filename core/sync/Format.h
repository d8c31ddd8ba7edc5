#pragma once

#include "core/base/Result.h"
#include "core/records/Accesses.h"
#include "core/records/Revision.h"

/// The text files in a sync remote, which docs/sync.md describes.
namespace daybook::sync {

/// The newest that is read. A file is written in the oldest version that can hold its lines.
constexpr int FormatVersion = 2;

/// One line of a device's file. Each stands alone, so a damaged one spoils no other.
struct Line
{
    /// The numbers are part of the store's format.
    enum class Type {
        Revision = 0,
        Tombstone = 1,  ///< The revision that a purge leaves.
        Withdrawal = 2, ///< Takes the place of the lines of a record that has become one device's alone.
        Reads = 3,      ///< How often a memory has been read.
    };

    Type type = Type::Revision;
    QUuid record;
    Kind kind = Kind::Entry;
    QString otherKind; ///< As in Record.
    Revision revision;
    QUuid withdrawal;
    QList<QUuid> known; ///< The changes whose lines the withdrawal took away.
    Access reads;

    static Line of(const Record &record, const Revision &revision);
    /// Tells this line from the record's others.
    QByteArray item() const;
    /// 2 if a reader of version 1 would drop part of it or take it for damage, else 1.
    int version() const;
};

/// The access count that the item of a line of Type::Reads stands for.
Access readsOfItem(const QByteArray &item);

/// With its line feed.
QByteArray formatLine(const Line &line);
std::optional<Line> parseLine(QByteArrayView text);

/// The first line of every file, with its line feed.
QByteArray headerLine(qint64 version = 1);
/// The format version that `text` names, if it is a header.
std::optional<qint64> parseHeader(QByteArrayView text);

/// Without their line feeds.
QList<QByteArrayView> splitLines(QByteArrayView text);

struct ParsedFile
{
    QList<Line> lines;
    qint64 damagedLine = 0; ///< The first that cannot be read, counted from 1, or zero.
};

/// Reads the lines that start at or after `offset`. A file in a newer format is an error.
Result<ParsedFile> parseFile(const QString &path, QByteArrayView bytes, qsizetype offset = 0);

/// The file that marks a repository as Daybook's. It holds only a header.
QString markerPath();

struct Segment
{
    QUuid device;
    int number = 1;

    /// `devices/UUID/000001.jsonl`
    QString path() const;
    static std::optional<Segment> at(const QString &path);
};

} // namespace daybook::sync

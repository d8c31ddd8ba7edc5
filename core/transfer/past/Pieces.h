#pragma once

#include <QByteArray>
#include <QIODevice>

namespace daybook::past {

/// Splits what a device holds at one byte, such as a line feed, and never keeps more than one piece in memory.
class Pieces
{
public:
    /// A piece that is longer than `limit` is given only in part.
    Pieces(QIODevice &device, char separator, qsizetype limit)
        : m_device(device), m_separator(separator), m_limit(limit)
    {
    }

    /// Moves to the next piece, if there is one.
    bool next();
    /// Without its separator. Valid until next().
    QByteArrayView piece() const { return m_piece; }
    /// Counted from 1.
    qint64 number() const { return m_number; }
    bool isTooLong() const { return m_piece.size() > m_limit; }
    /// Whether its separator was seen.
    bool isWhole() const { return m_isWhole; }
    /// Whether the device could not be read to its end.
    bool hasFailed() const { return m_hasFailed; }

private:
    bool fill();
    qsizetype separatorFrom(qsizetype position) const;

    QIODevice &m_device;
    char m_separator;
    qsizetype m_limit;
    QByteArray m_buffer;
    qsizetype m_start = 0; ///< Of what has not been given yet.
    QByteArrayView m_piece;
    qint64 m_number = 0;
    bool m_isWhole = true;
    bool m_hasFailed = false;
};

} // namespace daybook::past

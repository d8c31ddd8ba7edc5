#pragma once

#include "core/base/Result.h"
#include "core/base/Strings.h"
#include "core/storage/Task.h"
#include "core/transfer/text/Encoding.h"

#include <QIODevice>

#include <string>

namespace daybook::transfer {

/// A text file in any encoding, read as UTF-8 in small pieces and as often as needed.
/// A read that fails, bytes that the encoding lacks, and a stop of the task throw StorageFailure. UTF-8 is handed on
/// unchecked, so that a broken byte spoils only its record: see decodeUtf8().
class TextFile
{
public:
    static constexpr int End = -1;

    /// `device` is open and can seek.
    TextFile(QIODevice &device, const Task &task) : m_device(device), m_size(device.size()), m_task(task) {}
    Q_DISABLE_COPY_MOVE(TextFile)

    /// Without an `encoding` it tells which, for which it may read the whole file. The error is a sentence about "It".
    Result<> open(const std::optional<QString> &encoding);
    /// Leaves out a Markdown code fence around the whole text, as it has when it was copied from a chat.
    void dropCodeFence();
    const QString &encoding() const { return m_encoding; }
    /// The first bytes of the text after any white space, for telling formats apart.
    std::string_view head() const { return m_head; }

    void rewind();
    int peek() { return m_next < m_buffer.size() || refill() ? uchar(m_buffer[m_next]) : End; }
    int get();
    /// The next line without its end, which is LF, CRLF or CR.
    bool readLine(std::string &line);
    std::string readAll();

    /// The line of the next byte, counted from 1.
    qint64 lineNumber() const { return m_line; }
    qint64 position() const { return m_device.pos(); }
    qint64 size() const { return m_size; }

private:
    bool isWide() const { return m_decoder && m_decoder->isWide(); }
    QByteArray readPiece();
    qint64 firstByteBeyondAscii();
    QString detectEncoding();
    void readHead();
    bool refill();

    QIODevice &m_device;
    qint64 m_size; ///< A file asks the system for it each time.
    const Task &m_task;
    QString m_encoding;
    std::optional<Decoder> m_decoder; ///< None for UTF-8.
    qint64 m_start = 0;
    qint64 m_end = std::numeric_limits<qint64>::max();
    std::string m_head;

    bool m_isAtStart = true;
    bool m_hasMetInvalidBytes = false;
    std::string m_buffer;
    size_t m_next = 0;
    qint64 m_line = 1;
    int m_previous = End;
};

/// Nothing if the bytes are not UTF-8.
std::optional<QString> decodeUtf8(std::string_view bytes);

/// The reason for skipping a record that decodeUtf8() refused.
QString notUtf8Reason();

/// What to do about text that was read in the wrong encoding.
QString encodingAdvice();

/// Turns each `lineEnd` into a line feed. A file whose own lines end in CRLF had its texts' lines converted too.
void normaliseLineEnds(QString &text, QStringView lineEnd);

} // namespace daybook::transfer

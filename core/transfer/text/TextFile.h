#pragma once

#include "core/base/Result.h"
#include "core/base/Strings.h"
#include "core/storage/Task.h"

#include <QIODevice>
#include <QStringConverter>

#include <string>

namespace daybook::transfer {

/// A text file in UTF-8, UTF-16, UTF-32 or Windows-1252, read as UTF-8 in small pieces and as often as needed.
/// A read that fails, and a stop of the task, throw StorageFailure.
class TextFile
{
public:
    static constexpr int End = -1;

    /// `device` is open and can seek.
    TextFile(QIODevice &device, const Task &task) : m_device(device), m_size(device.size()), m_task(task) {}
    Q_DISABLE_COPY_MOVE(TextFile)

    /// Tells the encoding, for which it may read the whole file. The error continues "The file …".
    Result<> open();
    /// Leaves out a Markdown code fence around the whole text, as it has when it was copied from a chat.
    void dropCodeFence();
    bool isWindows1252() const { return m_isWindows1252; }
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
    QByteArray readPiece();
    Result<> chooseNarrowEncoding();
    void readHead();
    bool refill();

    QIODevice &m_device;
    qint64 m_size; ///< A file asks the system for it each time.
    const Task &m_task;
    std::optional<QStringConverter::Encoding> m_wideEncoding;
    bool m_isWindows1252 = false;
    qint64 m_start = 0;
    qint64 m_end = std::numeric_limits<qint64>::max();
    std::string m_head;

    QStringDecoder m_decoder;
    QStringEncoder m_encoder{QStringConverter::Utf8};
    std::string m_buffer;
    size_t m_next = 0;
    qint64 m_line = 1;
    int m_previous = End;
};

/// Nothing if the bytes are not UTF-8.
std::optional<QString> decodeUtf8(std::string_view bytes);

/// The reason for skipping a record that decodeUtf8() refused.
QString notUtf8Reason();

/// Turns each `lineEnd` into a line feed. A file whose own lines end in CRLF had its texts' lines converted too.
void normaliseLineEnds(QString &text, QStringView lineEnd);

} // namespace daybook::transfer

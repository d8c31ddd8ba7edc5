#include "core/transfer/text/TextFile.h"

#include "core/storage/Connection.h"

namespace daybook::transfer {
namespace {

constexpr qint64 PieceBytes = qint64{64} << 10;

std::optional<QStringConverter::Encoding> wideEncodingOf(const QByteArray &head)
{
    if (const auto marked = QStringConverter::encodingForData(head))
        return marked == QStringConverter::Utf8 ? std::nullopt : marked;
    // Without a mark, UTF-16 shows by the zero half of its ASCII characters, which is always on the same side.
    std::array<qsizetype, 2> zeros{};
    const qsizetype length = std::min<qsizetype>(head.size(), 256);
    for (qsizetype i = 0; i < length; ++i)
        zeros.at(i % 2) += head[i] == '\0' ? 1 : 0;
    if (zeros[1] > length / 8 && zeros[0] * 8 < zeros[1])
        return QStringConverter::Utf16LE;
    if (zeros[0] > length / 8 && zeros[1] * 8 < zeros[0])
        return QStringConverter::Utf16BE;
    return std::nullopt;
}

/// A stray NUL spoils only its record.
bool isBinary(const QByteArray &head)
{
    const auto isControl = [](uchar byte) { return byte < '\t' || (byte > '\r' && byte < 0x1b); };
    return std::ranges::count_if(head, isControl) > 1 + head.size() / 32;
}

/// What the bytes above ASCII look like.
struct HighBytes
{
    qint64 count = 0;
    qint64 inLongRuns = 0;
    qint64 utf8Characters = 0;
    qint64 bytesInUtf8 = 0;
    bool hasUnassigned = false; ///< In Windows-1252.

    void add(uchar byte)
    {
        if (byte < 0x80) {
            m_run = m_missing = 0;
            return;
        }
        ++count;
        inLongRuns += ++m_run > 2 ? 1 : 0;
        hasUnassigned |= byte == 0x81 || byte == 0x8d || byte == 0x8f || byte == 0x90 || byte == 0x9d;
        if (byte >= 0xc0) {
            m_missing = byte < 0xc2 || byte > 0xf4 ? 0 : std::countl_one(byte) - 1;
            m_length = m_missing + 1;
        } else if (m_missing > 0) {
            if (--m_missing == 0) {
                ++utf8Characters;
                bytesInUtf8 += m_length;
            }
        }
    }

private:
    qint64 m_run = 0;
    int m_missing = 0;
    int m_length = 0;
};

QString fromWindows1252(const QByteArray &bytes)
{
    static constexpr std::u16string_view From80To9F = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar &character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xa0)
            character = From80To9F[character.unicode() - 0x80];
    }
    return text;
}

} // namespace

Result<> TextFile::open()
{
    m_device.seek(0);
    const QByteArray first = readPiece();
    m_wideEncoding = wideEncodingOf(first);
    if (first.startsWith("\xef\xbb\xbf")) {
        m_start = 3;
    } else if (!m_wideEncoding) {
        if (isBinary(first.left(1024)))
            return Error{ErrorCode::Invalid, tr("is not text")};
        RETURN_IF_FAILED(chooseNarrowEncoding());
    }
    readHead();
    return {};
}

void TextFile::dropCodeFence()
{
    constexpr qint64 Margin = 40;
    if (m_wideEncoding || !m_head.starts_with("```"))
        return;
    const qint64 tailStart = std::max(m_start, size() - Margin);
    m_device.seek(tailStart);
    const QByteArray tail = readPiece();
    m_device.seek(m_start);
    const QByteArray first = readPiece();
    // The opening line's own end stays, so that lines keep their numbers.
    const qsizetype opened = first.indexOf('\n', first.indexOf("```"));
    if (opened >= 0 && tail.trimmed().endsWith("```")) {
        m_end = tailStart + tail.lastIndexOf("```");
        m_start += opened;
    }
    readHead();
}

void TextFile::readHead()
{
    rewind();
    while (peek() == ' ' || peek() == '\t' || peek() == '\r' || peek() == '\n')
        get();
    m_head = m_buffer.substr(std::min(m_next, m_buffer.size()));
    rewind();
}

Result<> TextFile::chooseNarrowEncoding()
{
    HighBytes high;
    m_device.seek(0);
    for (QByteArray piece = readPiece(); !piece.isEmpty(); piece = readPiece()) {
        for (const char byte : std::as_const(piece))
            high.add(uchar(byte));
    }
    // A few broken bytes in UTF-8 spoil only their records, which the readers report.
    if (high.bytesInUtf8 * 4 >= high.count * 3)
        return {};
    // Western text has its accented letters among plain ones. Chinese, Japanese, Cyrillic and Greek have long runs.
    const bool isWestern = high.inLongRuns * 5 <= high.count;
    if (isWestern && high.utf8Characters > 0)
        return {};
    if (!isWestern || high.hasUnassigned)
        return Error{ErrorCode::Invalid, tr("is in an encoding other than Unicode or Windows-1252. Save it as UTF-8")};
    m_isWindows1252 = true;
    return {};
}

void TextFile::rewind()
{
    m_device.seek(m_start);
    if (m_wideEncoding)
        m_decoder = QStringDecoder(*m_wideEncoding);
    m_encoder.resetState();
    m_buffer.clear();
    m_next = 0;
    m_line = 1;
    m_previous = End;
}

int TextFile::get()
{
    const int byte = peek();
    if (byte == End)
        return End;
    ++m_next;
    if (byte == '\r' || (byte == '\n' && m_previous != '\r'))
        ++m_line;
    m_previous = byte;
    return byte;
}

bool TextFile::readLine(std::string &line)
{
    line.clear();
    if (peek() == End)
        return false;
    int byte = get();
    for (; byte != End && byte != '\n' && byte != '\r'; byte = get())
        line += char(byte);
    if (byte == '\r' && peek() == '\n')
        get();
    return true;
}

std::string TextFile::readAll()
{
    std::string all;
    for (rewind(); refill();)
        all += m_buffer;
    return all;
}

QByteArray TextFile::readPiece()
{
    m_task.checkStop();
    QByteArray piece(PieceBytes, Qt::Uninitialized);
    const qint64 length = m_device.read(piece.data(), std::clamp<qint64>(m_end - m_device.pos(), 0, PieceBytes));
    if (length < 0)
        throw StorageFailure{{ErrorCode::Unavailable, tr("Reading failed: %1").arg(m_device.errorString())}};
    piece.truncate(length);
    return piece;
}

bool TextFile::refill()
{
    m_buffer.clear();
    m_next = 0;
    while (m_buffer.empty()) {
        QByteArray piece = readPiece();
        if (piece.isEmpty())
            return false;
        if (m_wideEncoding) {
            piece = m_encoder(QString(m_decoder(piece)));
            if (m_decoder.hasError() || m_encoder.hasError()) {
                throw StorageFailure{
                    {ErrorCode::Invalid, tr("The file holds half of a character after line %1.").arg(m_line)}};
            }
        } else if (m_isWindows1252) {
            piece = fromWindows1252(piece).toUtf8();
        }
        m_buffer.assign(piece.constData(), piece.size());
    }
    return true;
}

std::optional<QString> decodeUtf8(std::string_view bytes)
{
    QStringDecoder decoder(QStringConverter::Utf8,
                           QStringConverter::Flag::Stateless | QStringConverter::Flag::ConvertInitialBom);
    QString text = decoder(QByteArrayView(bytes.data(), qsizetype(bytes.size())));
    return decoder.hasError() ? std::nullopt : std::optional(std::move(text));
}

QString notUtf8Reason()
{
    return tr("It holds bytes that are not UTF-8, as the rest of the file is.");
}

void normaliseLineEnds(QString &text, QStringView lineEnd)
{
    if (!text.contains(u'\r'))
        return;
    if (lineEnd.startsWith(u'\r'))
        text.replace(u"\r\n"_s, u"\n"_s);
    if (lineEnd == u"\r")
        text.replace(u'\r', u'\n');
}

} // namespace daybook::transfer

#include "core/transfer/text/TextFile.h"

#include "core/storage/StorageFailure.h"

#include <QStringDecoder>

namespace daybook::transfer {
namespace {

constexpr qint64 PieceBytes = qint64{64} << 10;
constexpr std::string_view ByteOrderMark = "\xef\xbb\xbf";

/// A stray NUL spoils only its record.
bool isBinary(const QByteArray &head)
{
    const auto isControl = [](uchar byte) { return byte < '\t' || (byte > '\r' && byte < 0x1b); };
    return std::ranges::count_if(head, isControl) > 1 + head.size() / 32;
}

} // namespace

Result<> TextFile::open(const std::optional<QString> &encoding)
{
    m_encoding = encoding ? *encoding : detectEncoding();
    if (m_encoding.isEmpty())
        return Error{ErrorCode::Invalid,
                     tr("It is not text in an encoding that can be told. %1").arg(encodingAdvice())};
    if (m_encoding != Utf8Name) {
        Result<Decoder> decoder = Decoder::forName(m_encoding);
        RETURN_IF_FAILED(decoder);
        if (decoder->isUtf8())
            m_encoding = Utf8Name.toString();
        else
            m_decoder = std::move(*decoder);
    }
    m_device.seek(0);
    if (!isWide() && isBinary(m_device.peek(1024)))
        return Error{ErrorCode::Invalid, tr("It is not text in %1. %2").arg(m_encoding, encodingAdvice())};
    readHead();
    return {};
}

qint64 TextFile::firstByteBeyondAscii()
{
    m_device.seek(0);
    for (QByteArray piece = readPiece(); !piece.isEmpty(); piece = readPiece()) {
        const auto found = std::find_if(piece.cbegin(), piece.cend(), [](uchar byte) { return byte >= 0x80; });
        if (found != piece.cend())
            return m_device.pos() - (piece.cend() - found);
    }
    return m_size;
}

QString TextFile::detectEncoding()
{
    // ICU looks at a few kilobytes, and ASCII tells it little, so it is shown the first place that is more than that.
    constexpr qint64 LeadBytes = 2048;
    m_device.seek(0);
    if (m_device.peek(4).contains('\0')) // ASCII in UTF-16 or UTF-32
        return guessEncoding(readPiece());
    const qint64 place = firstByteBeyondAscii();

    // UTF-8 can be checked, where ICU would only weigh it against the others.
    m_device.seek(place);
    const QByteArray line = m_device.readLine(PieceBytes);
    QStringDecoder utf8(QStringConverter::Utf8,
                        m_device.atEnd() ? QStringConverter::Flag::Stateless : QStringConverter::Flag::Default);
    if (const QString text = utf8(line); !utf8.hasError())
        return Utf8Name.toString();

    m_device.seek(std::max<qint64>(0, place - LeadBytes));
    return guessEncoding(readPiece());
}

void TextFile::dropCodeFence()
{
    constexpr qint64 Margin = 40;
    if (isWide() || !m_head.starts_with("```"))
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

void TextFile::rewind()
{
    m_device.seek(m_start);
    if (m_decoder)
        m_decoder->reset();
    m_isAtStart = true;
    m_hasMetInvalidBytes = false;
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
    for (rewind(); refill();) {
        all += m_buffer;
        m_line += std::ranges::count(m_buffer, '\n');
    }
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
        // Only once the text before them has been read is their line known.
        if (m_hasMetInvalidBytes) {
            throw StorageFailure{{ErrorCode::Invalid, tr("Line %1 holds bytes that are not %2. %3")
                                                          .arg(QString::number(m_line), m_encoding, encodingAdvice())}};
        }
        const QByteArray piece = readPiece();
        if (m_decoder)
            m_hasMetInvalidBytes = !m_decoder->decode(piece, m_buffer);
        else
            m_buffer.assign(piece.constData(), piece.size());
        if (std::exchange(m_isAtStart, false) && m_buffer.starts_with(ByteOrderMark))
            m_buffer.erase(0, ByteOrderMark.size());
        if (piece.isEmpty() && m_buffer.empty() && !m_hasMetInvalidBytes)
            return false;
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
    return tr("It holds bytes that are not UTF-8. %1").arg(encodingAdvice());
}

QString encodingAdvice()
{
    return tr("If the file has another encoding, name it with daybook import --encoding.");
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

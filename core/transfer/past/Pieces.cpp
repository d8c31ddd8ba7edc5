#include "core/transfer/past/Pieces.h"

#include <string_view>

namespace daybook::past {

bool Pieces::next()
{
    // The rest of a piece that was too long.
    while (!m_isWhole) {
        const qsizetype end = separatorFrom(m_start);
        m_isWhole = end >= 0;
        m_start = m_isWhole ? end + 1 : m_buffer.size();
        if (!m_isWhole && !fill())
            return false;
    }

    qsizetype end = separatorFrom(m_start);
    while (end < 0) {
        const qsizetype searched = m_buffer.size() - m_start;
        if (searched > m_limit || !fill())
            break;
        end = separatorFrom(searched);
    }
    m_isWhole = end >= 0;
    m_piece = QByteArrayView(m_buffer).sliced(m_start, (m_isWhole ? end : m_buffer.size()) - m_start);
    m_start += m_piece.size() + (m_isWhole ? 1 : 0);
    ++m_number;
    return m_isWhole || !m_piece.isEmpty();
}

/// Drops what has been given, and reads on.
bool Pieces::fill()
{
    constexpr qsizetype Chunk = qsizetype{128} << 10;
    if (m_start > 0)
        m_buffer.remove(0, std::exchange(m_start, 0));
    const qsizetype kept = m_buffer.size();
    m_buffer.resize(kept + Chunk);
    const qint64 count = m_device.read(m_buffer.data() + kept, Chunk);
    m_hasFailed |= count < 0;
    m_buffer.resize(kept + std::max<qint64>(count, 0));
    return count > 0;
}

qsizetype Pieces::separatorFrom(qsizetype position) const
{
    const size_t found = std::string_view(m_buffer.constData(), m_buffer.size()).find(m_separator, position);
    return found == std::string_view::npos ? -1 : qsizetype(found);
}

} // namespace daybook::past

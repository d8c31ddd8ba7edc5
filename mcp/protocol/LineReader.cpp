#include "mcp/protocol/LineReader.h"

#include "core/base/Limits.h"

#include <utility>

namespace daybook::mcp {

void LineReader::feed(std::string_view bytes, const std::function<void(const Line &)> &handle)
{
    while (!bytes.empty()) {
        const size_t end = bytes.find('\n');
        const std::string_view part = bytes.substr(0, end);
        m_isOversized = m_isOversized || m_pending.size() + part.size() > size_t(limits::MessageBytes);
        if (m_isOversized)
            m_pending = {};
        else
            m_pending += part;
        if (end == std::string_view::npos)
            return;
        const std::string line = std::exchange(m_pending, {});
        handle({line, std::exchange(m_isOversized, false)});
        bytes.remove_prefix(end + 1);
    }
}

} // namespace daybook::mcp

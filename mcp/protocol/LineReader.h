#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace daybook::mcp {

/// Cuts a stream into messages at line feeds, however it arrives, and never holds more than the size limit.
class LineReader
{
public:
    struct Line
    {
        std::string_view text;
        bool isOversized = false; ///< It was past the limit, and `text` is empty.
    };

    /// Calls `handle` for each line that `bytes` completes.
    void feed(std::string_view bytes, const std::function<void(const Line &)> &handle);

private:
    std::string m_pending;
    bool m_isOversized = false;
};

} // namespace daybook::mcp

#include "ui/widgets/Paragraph.h"

namespace daybook {

int Paragraph::heightForWidth(int width) const
{
    constexpr qsizetype MostWidths = 32;
    const Looks looks{text(), font(), textFormat(), contentsMargins() + margin(), minimumSize()};
    if (std::exchange(m_measured, looks) != looks || m_heights.size() > MostWidths)
        m_heights.clear();
    if (!m_heights.contains(width))
        m_heights.insert(width, QLabel::heightForWidth(width));
    return m_heights.value(width);
}

} // namespace daybook

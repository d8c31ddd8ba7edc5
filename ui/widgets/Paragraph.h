#pragma once

#include <QHash>
#include <QLabel>

namespace daybook {

/// A label that wraps. Nested layouts ask for its height dozens of times at each change of page, and a plain QLabel
/// would shape its text again for every answer.
class Paragraph final : public QLabel
{
public:
    Paragraph() { setWordWrap(true); }

    int heightForWidth(int width) const override;

private:
    /// All that the heights depend on.
    using Looks = std::tuple<QString, QFont, Qt::TextFormat, QMargins, QSize>;

    mutable Looks m_measured;
    mutable QHash<int, int> m_heights;
};

} // namespace daybook

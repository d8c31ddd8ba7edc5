#pragma once

#include "core/base/Strings.h"

namespace daybook {

/// Text as search compares it: without case or accents, and with compatibility forms such as `ﬁ` and `Ａ` spelt
/// plainly. Each character folds on its own, so a part of a text always folds to a part of the folded text.
QString folded(QStringView text);

/// Appends the folded form of one character, which may be empty or longer than one.
void appendFolded(QString &text, char32_t character);

/// Reads the character at `index` and moves past it.
char32_t takeCharacter(QStringView text, qsizetype &index);

struct Span
{
    qsizetype start = 0;
    qsizetype length = 0;
    bool operator==(const Span &) const = default;
};

/// Where any of the folded `needles` stands in `text`, in order and without overlaps.
QList<Span> matchSpans(QStringView text, const QStringList &needles);

} // namespace daybook

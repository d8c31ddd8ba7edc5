#pragma once

#include "core/base/Strings.h"

namespace daybook::timewords {

/// Whether it has a Chinese or Japanese character.
bool isEastAsian(const QString &word);

/// A Chinese or Japanese expression word by word, for the one grammar: 上周五 is `last week friday`, and 3月5日から is
/// `since 3月 5th`. Empty if any part of it is not known.
QStringList eastAsianTimeInEnglish(const QString &text);

} // namespace daybook::timewords

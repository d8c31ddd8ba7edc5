#pragma once

#include "core/base/Strings.h"

/// The words in a date: English, Chinese, Japanese, Korean, the system's language and twenty European ones.
namespace daybook::transfer {

struct DateWord
{
    int month = 0;         ///< From 1, if it names or abbreviates one.
    bool isFiller = false; ///< A weekday, or a word such as 年 or the "de" of "3 de abril".
};

DateWord dateWord(const QString &word);

/// The date with its time as `3:07 pm +01:00`, where it had `下午3点07分`, `15h07`, `15.07 Uhr` or `(CET)`, and without
/// the end of a period.
QString withPlainTime(QString date);

} // namespace daybook::transfer

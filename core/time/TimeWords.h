#pragma once

#include "core/base/Strings.h"

#include <QDate>

#include <span>
#include <vector>

/// The words of a time expression, as the grammar in Periods.h and TimeExpression.cpp sees them.
namespace daybook::timewords {

enum class Unit { Minute, Hour, Day, Week, Fortnight, Month, Quarter, Half, Year };

enum class Type {
    Number,  ///< In digits.
    Amount,  ///< `three`, `a`, `a couple of`.
    Few,     ///< `a few`.
    Ordinal, ///< `3rd`, `third`.
    Year,    ///< Four digits.
    Month,
    Weekday,
    Weekend,
    Unit,
    Quarter, ///< `q3`.
    Half,    ///< `h1`.
    Date,    ///< `2024-01-15` or `2024-01`. The value is its Unit.
    Time,    ///< Minutes since midnight.
    Meridiem,
    DayPart, ///< Morning to night, 0 to 3.
    Day,     ///< `yesterday` is -1.
    Now,
    Shift, ///< `last` is -1, `this` 0.
    Past,
    Ago,
    Portion, ///< `early` to `late`, 0 to 2.
    The,
    In,  ///< A preposition that announces a time.
    For, ///< One that may.
    From,
    Filler,
    Always,
    Since,
    Onwards,
    After,
    Before,
    Until,
    To,
    Dots,
    Dash,
    Between,
    And,
};

struct Token
{
    Type type = Type::Filler;
    int value = 0;
    /// It is often no time, as `may` is, or it is a unit in the plural.
    bool isMarked = false;
    QDate date;
};

using Tokens = std::span<const Token>;

/// In lower case, without punctuation, and with `..` and dashes as words of their own.
QStringList wordsOf(const QString &text);

/// Empty if any word is not one of a time.
std::vector<Token> tokensOf(const QStringList &words);

/// Whether the word can be part of an expression at all.
bool mayBeTime(const QString &word);

} // namespace daybook::timewords

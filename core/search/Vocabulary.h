#pragma once

#include "core/storage/Connection.h"

/// Every word that the index has held since it was last rebuilt. A keyword is widened against it, to the words that
/// contain it, its other forms or its likely spellings, and those are then looked up in the index.
namespace daybook::vocabulary {

/// Words go into `word_trigrams` so many at a time, by their ids, since most writes bring a new one or two. Those that
/// wait are scanned.
constexpr qint64 WordsInBlock = 32;

/// The terms by which `word_trigrams` finds a word.
QString trigramRow(const QString &word);

// Each of these gives at most `limit` words.
QStringList startingWith(Connection &sql, const QString &start, qsizetype limit);
QStringList endingWith(Connection &sql, const QString &end, qsizetype limit);
QStringList containing(Connection &sql, const QString &part, qsizetype limit);

/// The words with the same stem, itself too if it is known.
QStringList formsOf(Connection &sql, const QString &word);
/// Words whose stem starts with this one's, or the other way round: `config` and `configuration`.
QStringList relativesOf(Connection &sql, const QString &word);
/// The nearest words that one slip of the fingers could have turned into `word`, or for a long word usually two.
QStringList spellingsOf(Connection &sql, const QString &word);

} // namespace daybook::vocabulary

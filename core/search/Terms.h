#pragma once

#include "core/records/Record.h"

#include <functional>

namespace daybook {

/// A word longer than this is indexed as overlapping parts of this length. Any half as long is inside one of them.
constexpr qsizetype LongestTerm = 64;

/// A piece of folded text that the index can look up.
struct Term
{
    enum class Type {
        Word,      ///< A run of letters and digits.
        Part,      ///< `user` of `getUserName`.
        Character, ///< One character of a script that has no spaces, such as Chinese.
        Pair,      ///< Two neighbouring characters of such a script.
        Symbol,    ///< An emoji, or punctuation that is rare enough to narrow a search, as in `C++`.
    };

    Type type = Type::Word;
    QStringView text;    ///< Valid during the call only.
    qsizetype start = 0; ///< Where it, or the word that it is part of, starts in the original text.
    qsizetype end = 0;

    bool isInVocabulary() const { return type == Type::Word || type == Type::Part; }
};

/// Folds text and splits it into terms. FTS5's `ascii` tokenizer takes each term for exactly one token.
void forEachTerm(QStringView text, const std::function<void(const Term &)> &visit);

/// The folded words of an identifier such as `getUserName` or `user_id`. Empty if `text` is none.
QStringList identifierParts(QStringView text);

/// Terms that no text yields, by which the index also filters.
QString tagTerm(QStringView tag);
QString projectTerm(const QString &project);
QString markTerm(const QString &mark);
/// For a name as linktext::keyOf() gives it. Every record has one, so it is short, and several names share each.
QString nameTerm(const QString &key);

/// The terms of a record's searched fields.
void forEachTermOf(const Content &content, const std::function<void(const Term &)> &visit);

} // namespace daybook

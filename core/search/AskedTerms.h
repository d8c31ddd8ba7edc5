#pragma once

#include "core/search/Terms.h"

namespace daybook {

/// A term of a question, before the store has been asked about it.
struct AskedTerm
{
    QString text;
    Term::Type type = Term::Type::Word;
    double words = 1;      ///< How much of a word it is. Less for a pair of characters, and none for mere grammar.
    bool isCommon = false; ///< People use it whatever the subject.
    bool isName = false;   ///< It is written as a name, an identifier or a path is.
    bool isLeading = true; ///< It is in the first sentence that has a subject.
    int count = 1;         ///< With its other forms.
    QString next;          ///< The word that follows it, if one does.
};

/// Each term once, in order. Stop words count only if there is nothing else to go by and `mayUseStopWords`.
QList<AskedTerm> askedTerms(const QString &text, bool mayUseStopWords);

} // namespace daybook

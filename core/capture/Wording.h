#pragma once

#include "core/base/Strings.h"

#include <QSet>

namespace daybook {

/// The stems of the words that say what a text is about, without those that any request to a programmer may have.
QSet<QString> subjectOf(const QString &text);

/// What a prompt does in its conversation, as far as its wording tells. The rules know English, and a few phrases of
/// Chinese and Japanese; in other languages only question marks and shared words count. Its text is fit to be kept.
struct UserPrompt
{
    QString text;
    QStringList constraints; ///< Its sentences that say what must or must not be.
    QString decision;        ///< Its sentence that settles a choice.
    QSet<QString> subject;

    bool isQuestion = false;
    bool isRequest = false;    ///< It starts with something to do.
    bool isConstraint = false; ///< It starts with what must or must not be.
    bool picks = false;        ///< It starts like the answer to "which one?".
    bool refersBack = false;   ///< As "and test it" does.
    bool agrees = false;
    bool resumes = false; ///< As "back to work" does.
    bool changesSubject = false;

    static UserPrompt read(const QString &prompt);

    /// It names no subject, as "yes", "go ahead with that" and "now run the tests" do not.
    bool isBare() const { return subject.isEmpty() && !isConstraint && decision.isEmpty(); }
};

/// The sentence of an answer that states a decision. An answer to a question only reports one, unless it is labelled.
QString statedDecisionIn(const QString &answer, bool answersQuestion);
/// The sentence of an answer that recommends one of several ways.
QString recommendationIn(const QString &answer);

} // namespace daybook

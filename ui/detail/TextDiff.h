#pragma once

#include "core/base/Strings.h"

namespace daybook {

struct DiffPiece
{
    enum class Kind {
        Same,
        Removed,
        Added,
        Marked, ///< Differs from another text that is shown whole.
        Remark, ///< Not part of the text, such as a note on what was left out.
    };

    Kind kind = Kind::Same;
    QString text;

    bool operator==(const DiffPiece &) const = default;
};

using Diff = QList<DiffPiece>;

/// The difference word by word, and in Chinese or Japanese character by character. Its Same and Removed pieces add up
/// to `before`, and its Same and Added ones to `after`. Its time is bounded: a huge rewrite is given as a replacement.
Diff diffText(const QString &before, const QString &after);

/// Whole lines that are the same, or that went or came, each with the words that differ as Removed or Added pieces.
struct DiffBlock
{
    DiffPiece::Kind kind = DiffPiece::Kind::Same;
    Diff pieces; ///< Without the last line's end.
};

QList<DiffBlock> blocksOf(Diff diff);

/// Leaves out the middle of long unchanged stretches between changes, then all past `budget`, which it uses up. A
/// remark stands wherever something was left out.
Diff abridged(const Diff &diff, qsizetype &budget);

} // namespace daybook

#pragma once

#include "core/base/Strings.h"
#include "core/time/Clock.h"
#include "core/transfer/past/Pieces.h"

#include <QByteArrayList>

#include <optional>

namespace daybook::past {

/// A commit as `git rev-list` tells it. Its text is not masked yet.
struct Commit
{
    /// The option that makes git print what read() takes, in pieces that end with NUL.
    static constexpr QStringView Format = u"--format=%x00%H%x00%P%x00%an%x00%ae%x00%at%x00%ct%x00%B%x00";
    static std::optional<Commit> read(Pieces &fields);

    QByteArray hash;
    QByteArrayList parents;
    QString author;
    QString email;
    Instant authored{};
    Instant committed{};
    QString subject;
    QString body;

    /// Such as an update of a dependency. What a coding agent committed is not.
    bool isByBot() const;
    /// A merge whose message says no more than what was merged.
    bool isBareMerge() const;
    /// It only mends an earlier one, and has no message of its own.
    bool isFixup() const;
    /// Without trailers and the lines that git and forges add.
    QString ownWords() const;
    /// The commits that it wholly reverts, by the start of their hashes.
    QByteArrayList revertedHashes() const;
    /// The subject that `Revert "…"` quotes, or empty text.
    QString revertedSubject() const;
};

} // namespace daybook::past

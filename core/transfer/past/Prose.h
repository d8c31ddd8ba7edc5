#pragma once

#include "core/base/Strings.h"

/// What may be kept of the text in a conversation or a commit.
namespace daybook::past {

/// Storable, with its secrets masked, and of at most `length` units.
QString safeText(const QString &text, qsizetype length);

/// The same without code blocks, which tend to quote files. Of a long text it keeps the start and the end.
QString keptProse(const QString &text, qsizetype length);

/// What the person typed, without all that a client, an editor or a hook put around it.
QString typedText(QString prompt);

/// Whether a prompt says what is wanted, as "yes", "go on" and a bare command do not.
bool statesTask(const QString &prompt);
/// Whether it opens as a reply to what was just said.
bool isFollowUp(const QString &prompt);

/// The line of a program's output that states an error in one of the usual forms, or empty text.
QString statedError(const QString &output);
/// The line that best tells why a command failed. Empty if a long output has none that seems to.
QString failureLine(const QString &output);

} // namespace daybook::past

#pragma once

#include "core/base/Result.h"

#include <string_view>

namespace daybook {

/// The number of Unicode code points.
qsizetype characterCount(QStringView text);

/// Refuses NUL and lone surrogates, which SQLite would not give back as they were. `what` starts the message.
Result<> checkStorable(QStringView text, const QString &what);

/// The nearest index at or before `index` that does not split a character as a reader sees it (👩‍💻, é).
qsizetype characterBoundary(QStringView text, qsizetype index);

/// At most `length` UTF-16 units, cut between whole characters, ending in "…" if it was cut.
QString shortened(const QString &text, qsizetype length);

/// One line of at most `length` units: white space is collapsed and control characters are dropped.
QString oneLine(const QString &text, qsizetype length);

/// Without the control characters that a terminal would act on. Line feeds and tabs stay.
QString printable(QString text);

/// Decodes UTF-8 exactly: QString::fromUtf8() would drop a leading U+FEFF.
QString fromUtf8(std::string_view bytes);

/// "1 entry" or "3 entries", from "%1 entry" and "%1 entries".
QString counted(qint64 count, const QString &singular, const QString &plural);

/// "2,000".
QString grouped(qint64 number);

/// "512 MiB", for a limit.
QString mebibytes(qint64 bytes);

/// Insertions, deletions, replacements and swaps of neighbours that turn one text into the other.
qsizetype editDistance(QStringView from, QStringView to);

} // namespace daybook

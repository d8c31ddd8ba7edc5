#pragma once

#include "core/base/Json.h"

namespace daybook::cli {

/// Prints a line to stdout, without the control characters that stored text may hold.
void print(const QString &line);
void printJson(const Json &json);
/// Prints a line to stderr.
void warn(const QString &line);
/// Shows a short line on stderr, if that is a terminal, until anything else is printed. Empty text removes it.
void showStatus(const QString &text);
/// Fails if anything that was printed to stdout did not arrive, as on a full disk.
Result<> checkPrinted();

/// The text itself, or for `-` all of standard input, which must be UTF-8 and fit in a record.
Result<QString> textOrInput(const QString &text);

/// Whether a person is there to answer.
bool isInteractive();
/// Asks for yes or no. Without a terminal the answer is no.
bool confirm(const QString &question);

} // namespace daybook::cli

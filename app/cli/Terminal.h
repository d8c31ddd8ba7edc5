#pragma once

#include "core/base/Json.h"

namespace daybook::cli {

/// Prints a line to stdout, without the control characters that stored text may hold.
void print(const QString &line);
void printJson(const Json &json);
/// Prints a line to stderr.
void warn(const QString &line);

/// Reads standard input to its end, as UTF-8. More than `mostBytes` is an error.
Result<QString> readInput(qsizetype mostBytes);

/// Whether a person is there to answer.
bool isInteractive();
/// Asks for yes or no. Without a terminal the answer is no.
bool confirm(const QString &question);

} // namespace daybook::cli

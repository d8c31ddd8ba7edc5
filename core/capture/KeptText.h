#pragma once

#include "core/base/Strings.h"

/// Text as hooks may keep it: secrets masked first, code blocks left out since they tend to quote files, and short.
/// docs/privacy.md gives each length.
namespace daybook::kept {

constexpr qsizetype GoalLength = 500;
constexpr qsizetype RemarkLength = 300;
constexpr qsizetype AnswerLength = 1'500;
constexpr qsizetype ReasonsLength = 600;
constexpr qsizetype PathLength = 300;
constexpr qsizetype CommandLength = 200;
constexpr qsizetype TodoLength = 120;

/// Masked and without code blocks, but not yet short.
QString prose(QString text);
/// Masked, and on one line.
QString line(QString text, qsizetype length);
/// The same for a command or its output, where a password can also be told by the name that stands before it.
QString shellLine(QString text);

} // namespace daybook::kept

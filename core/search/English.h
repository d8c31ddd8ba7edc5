#pragma once

#include "core/base/Strings.h"

/// What search knows of English. Both take a folded word.
namespace daybook::english {

/// The same for all forms of a word: `run` for `runs`, `running` and `ran`.
QString stem(QStringView word);

/// Whether the word only holds a sentence together, and says nothing of its subject.
bool isStopWord(QStringView word);

} // namespace daybook::english

#pragma once

#include "core/base/Strings.h"

/// What search knows of English. Words are folded.
namespace daybook::english {

/// The same for all forms of a word: `run` for `runs`, `running` and `ran`.
QString stem(QStringView word);

/// Whether the word only holds a sentence together, and says nothing of its subject.
bool isStopWord(QStringView word);

/// Whether the stem is of a word that people use whatever the subject, however rare it may be in one store.
bool isCommonStem(const QString &stemmed);

} // namespace daybook::english

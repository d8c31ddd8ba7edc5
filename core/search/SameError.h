#pragma once

#include "core/search/ErrorText.h"
#include "core/search/Scoring.h"

namespace daybook {

/// Those of `matches` for the line's text that tell of that error, each scored higher the more of it that it quotes.
/// They hold most of its evidence in one place, and some of its words in their order.
QList<Match> tellingOf(const errortext::Line &line, QList<Match> matches);

/// Whether the record has all that the line is about, and so tells of the same error and not just of its kind.
bool hasNamesOf(const errortext::Line &line, const Record &record);

} // namespace daybook

#pragma once

#include "core/search/Search.h"
#include "tests/support/TempStore.h"

namespace daybook::test {

/// Twenty made-up entries of the project `shop`, in English, Chinese and Japanese.
void addSmallJournal(TempStore &temp);
/// A traceback of an error that one of them tells of, as it reads in another folder and at another depth.
QString poolTraceback(const QString &folder, int frames);
/// With commas between them.
QString titlesOf(const QList<Hit> &hits);

} // namespace daybook::test

#pragma once

#include "core/base/Strings.h"
#include "core/time/Clock.h"

/// A hook never shows an error, so it notes it here for `daybook doctor`. Only the latest are kept.
namespace daybook::hooklog {

struct Failure
{
    Instant time{};
    QString message;
};

QString file();
void add(Instant time, QString message);
/// Oldest first.
QList<Failure> failures();
void clear();

} // namespace daybook::hooklog

#pragma once

#include "core/records/Store.h"

/// What the person has chosen about sync, and can choose.
namespace daybook::sync {

Result<bool> hasRemote(Store &store);

struct ProjectChoices
{
    QStringList all; ///< Those that have entries or notes, and the excluded ones, sorted.
    QStringList excluded;
};
Result<ProjectChoices> projectChoices(Store &store);

} // namespace daybook::sync

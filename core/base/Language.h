#pragma once

#include "core/base/Strings.h"

namespace daybook {

/// Only the window's program has translations. While one of these lives, tr() gives English on its thread, as all that
/// Claude is told must be.
class InEnglish
{
public:
    InEnglish() { ++s_depth; }
    ~InEnglish() { --s_depth; }
    Q_DISABLE_COPY_MOVE(InEnglish)

    static bool isWanted() { return s_depth > 0; }

private:
    static inline thread_local int s_depth = 0;
};

/// The language that tr() gives on this thread: `en`, `ja` or `zh_CN`.
inline QString currentLanguage()
{
    //: The code of this catalogue's language.
    return tr("en");
}

} // namespace daybook

#include "core/transfer/past/ImportedProject.h"

#include "core/base/Text.h"
#include "core/records/Tally.h"

namespace daybook {

QString ImportedProject::label() const
{
    return name.isEmpty() ? tr("No project") : oneLine(name, 100);
}

QString ImportedProject::outcome() const
{
    if (isCaptureOff)
        return tr("left out, since capture is off there");
    QStringList parts;
    if (added > 0)
        parts << Tally{.entries = added}.text(Tally::Wording::New);
    if (changed > 0)
        parts << tr("%1 changed").arg(changed);
    if (isSynced)
        parts << tr("sent by sync");
    return parts.join(u", "_s);
}

} // namespace daybook

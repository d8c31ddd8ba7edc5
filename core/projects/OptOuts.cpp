#include "core/projects/OptOuts.h"

#include "core/base/Names.h"
#include "core/base/Text.h"
#include "core/records/Listing.h"
#include "core/settings/CaptureSettings.h"
#include "core/sync/Settings.h"

namespace daybook {

Result<> carryOptOuts(Connection &sql, const QString &from, const QString &to)
{
    if (const QStringList excluded = sync::excludedProjects(sql);
        containsProject(excluded, from) && !containsProject(excluded, to)) {
        // Either choice would surprise: sending the one, or withdrawing the other from every machine.
        bool isInUse = false;
        listing::forEachStub(sql, Caller::window(), {0, keysOf(Kind::Other).last}, [&](const listing::Stub &record) {
            isInUse = isInUse || isSameProject(record.project, to);
        });
        if (isInUse) {
            return Error{
                ErrorCode::Conflict,
                tr("\"%1\" is kept out of sync and \"%2\" is not. To merge them, first exclude both or neither.")
                    .arg(oneLine(from, 80), oneLine(to, 80))};
        }
        sync::setProjectExcluded(sql, to, true);
    }
    CaptureSettings capture = CaptureSettings::load();
    if (!capture.excludes(from))
        return {};
    capture.setExcluded(to, true);
    return capture.save();
}

QString mostOptedOut(Connection &sql, const QStringList &names)
{
    if (names.count(names.first()) == names.size())
        return names.first();
    const QStringList unsynced = sync::excludedProjects(sql);
    const CaptureSettings capture = CaptureSettings::load();
    return *std::ranges::max_element(names, {}, [&](const QString &name) {
        return std::pair(containsProject(unsynced, name), capture.excludes(name));
    });
}

} // namespace daybook

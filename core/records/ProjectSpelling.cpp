#include "core/records/ProjectSpelling.h"

#include "core/base/Names.h"
#include "core/records/Counts.h"
#include "core/records/Listing.h"

namespace daybook {

QString projectAsSpelt(Connection &sql, const Caller &caller, Kind kind, const QString &project)
{
    if (project.isEmpty()
        || sql.value("SELECT 1 FROM counts WHERE facet = ? AND name = ? AND shown + hidden * ? > 0", Facet::Project,
                     project, caller.seesPrivate))
        return project;
    for (const NamedCount &known : counts::all(sql, caller, Facet::Project)) {
        if (isSameProject(known.name, project))
            return known.name;
    }
    if (kind != Kind::Memory && kind != Kind::Note)
        return project;
    const QStringList own = listing::projectsOf(sql, caller, kind);
    const auto same = std::ranges::find(own, projectKey(project), projectKey);
    return own.contains(project) || same == own.end() ? project : *same;
}

} // namespace daybook

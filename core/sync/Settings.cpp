#include "core/sync/Settings.h"

#include "core/base/Json.h"
#include "core/base/Names.h"
#include "core/base/Secrets.h"
#include "core/platform/Paths.h"
#include "core/records/Listing.h"
#include "core/storage/LocalValues.h"
#include "core/sync/Ledger.h"

#include <QDir>
#include <QRegularExpression>

namespace daybook::sync {
namespace {

constexpr auto RemoteKey = "sync.remote"_L1;
constexpr auto ExcludedKey = "sync.excluded"_L1;

} // namespace

QString readableTextWarning()
{
    return tr(
        "The remote holds your entries, memories and notes as readable text, so use a private repository. Its git "
        "history, in every clone, keeps whatever was once pushed, even after you purge it or make it private.");
}

Result<QString> checkedRemote(const QString &url)
{
    static const QRegularExpression notAnAddress(uR"(^-|^ext::|^fd::|\p{Cc})"_s);
    static const QRegularExpression hasHost(u"^[^/]+:"_s);
    const QString trimmed = url.trimmed();
    if (trimmed.isEmpty() || notAnAddress.match(trimmed).hasMatch()) {
        return Error{ErrorCode::Invalid, tr("\"%1\" is not the address of a git repository. Give one such as "
                                            "git@example.com:me/memory.git, an https address or a folder.")
                                             .arg(displayedRemote(trimmed))};
    }
    return hasHost.match(trimmed).hasMatch() && !QDir::isAbsolutePath(trimmed) ? trimmed : paths::expand(trimmed);
}

QString displayedRemote(QString url)
{
    maskSecrets(url);
    return url;
}

QString remoteOf(Connection &sql)
{
    return local::value(sql, RemoteKey).value_or(QString());
}

void setRemote(Connection &sql, const QString &url)
{
    if (url.isEmpty())
        local::remove(sql, RemoteKey);
    else
        local::setValue(sql, RemoteKey, url);
}

QStringList excludedProjects(Connection &sql)
{
    const Json list = parseJson(local::value(sql, ExcludedKey).value_or(QString()).toStdString()).value_or(Json());
    QStringList projects;
    for (const Json &name : list) {
        if (name.is_string())
            projects.append(name.get<QString>());
    }
    return projects;
}

QStringList projectsToChooseFrom(Connection &sql)
{
    QStringList projects = excludedProjects(sql);
    projects += listing::projectsOf(sql, Caller::window(), Kind::Note);
    for (const NamedCount &project : counts::all(sql, Caller::window(), Facet::Project))
        projects.append(project.name);
    projects.removeAll(QString());
    QMap<QString, QString> spellings;
    for (const QString &project : std::as_const(projects))
        spellings.insert(projectKey(project), spellings.value(projectKey(project), project));
    return spellings.values();
}

void setProjectExcluded(Connection &sql, const QString &project, bool isExcluded)
{
    QStringList projects = excludedProjects(sql);
    if (containsProject(projects, project) == isExcluded)
        return;
    if (isExcluded)
        projects.append(project);
    else
        projects.removeIf([&project](const QString &each) { return isSameProject(each, project); });
    projects.sort();
    local::setValue(sql, ExcludedKey, QString::fromStdString(dumpJson(projects)));
    // A device that joins with a project excluded has shared none of it, and takes nothing from the others.
    ledger::queueProject(sql, project, isExcluded && !remoteOf(sql).isEmpty());
}

Result<> setProjectExcluded(Store &store, const QString &project, bool isExcluded)
{
    if (project.isEmpty())
        return Error{ErrorCode::Invalid, tr("Name the project.")};
    return ledger::write(store, [&](Transaction &tx) -> Result<> {
        setProjectExcluded(tx.sql(), project, isExcluded);
        return {};
    });
}

bool isLocalOnly(const Record &record, const QStringList &excludedProjects)
{
    return record.isHidden || containsProject(excludedProjects, record.owningProject());
}

QString syncFolder(const Store &store)
{
    return store.options().stateFolder + u"/sync/"_s + paths::storeKey(store.path());
}

} // namespace daybook::sync

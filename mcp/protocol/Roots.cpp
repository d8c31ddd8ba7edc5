#include "mcp/protocol/Roots.h"

#include "core/platform/Paths.h"
#include "mcp/protocol/Revisions.h"

#include <QDir>
#include <QUrl>

namespace daybook::mcp {
namespace {

constexpr qsizetype MostRoots = 50;

bool isNoWorkplace(const QString &folder)
{
    return QDir(folder).isRoot() || paths::canonical(folder) == paths::canonical(paths::home());
}

bool isInRepository(const QString &folder)
{
    const auto repository = Repository::containing(folder);
    return repository && !isNoWorkplace(repository->workTree);
}

} // namespace

void Roots::greet(const Json &capabilities, Session &session)
{
    session.lacksRoots = m_isDue = m_isWanted =
        member(capabilities, "roots").is_object() && !isInRepository(m_startFolder);
}

Json Roots::dueRequest()
{
    if (!std::exchange(m_isDue, false))
        return {};
    m_askedAs = u"daybook-roots-%1"_s.arg(++m_timesAsked);
    m_patience.setRemainingTime(Patience);
    return {{"jsonrpc", "2.0"}, {"id", m_askedAs}, {"method", "roots/list"}};
}

void Roots::take(const Json &response, Session &session)
{
    if (m_askedAs.isEmpty() || textMember(response, "id") != m_askedAs)
        return;
    m_patience = {};
    if (response.contains("result"))
        moveTo(member(response, "result"), session);
}

std::optional<std::chrono::milliseconds> Roots::remainingPatience() const
{
    return m_patience.hasExpired() ? std::nullopt
                                   : std::optional(std::chrono::milliseconds(m_patience.remainingTime()));
}

Json Roots::inputNeededFor(const Json &params, Session &session) const
{
    // It doubles the round trips, so it is kept for a folder that surely says nothing.
    if (!member(revisions::metaOf(params, "clientCapabilities"), "roots").is_object() || !isNoWorkplace(m_startFolder))
        return {};
    if (!params.contains("inputResponses"))
        return {{"resultType", "input_required"}, {"inputRequests", {{"roots", {{"method", "roots/list"}}}}}};
    moveTo(member(member(params, "inputResponses"), "roots"), session);
    return {};
}

void Roots::moveTo(const Json &result, Session &session) const
{
    QStringList folders;
    for (const Json &root : member(result, "roots")) {
        const QString folder = QUrl(textMember(root, "uri")).toLocalFile();
        if (folders.size() < MostRoots && QDir::isAbsolutePath(folder) && QFileInfo(folder).isDir())
            folders << QDir::cleanPath(folder);
    }
    std::ranges::stable_partition(folders, isInRepository);
    session.folder = folders.value(0, m_startFolder);
    session.otherFolders = folders.mid(1);
    session.lacksRoots = false;
}

} // namespace daybook::mcp

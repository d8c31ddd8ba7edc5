#include "core/search/HintList.h"

#include "core/base/Names.h"
#include "core/records/Succession.h"
#include "core/records/TreeShape.h"
#include "core/search/Passages.h"

namespace daybook {

QString HintList::projectOf(const Record &record) const
{
    if (record.kind != Kind::Memory || !record.project.isEmpty())
        return record.project;
    const Position position = tree::positionOf(m_sql, record);
    return position.front().compare(u"projects", Qt::CaseInsensitive) == 0 ? position.value(1) : QString();
}

bool HintList::isForeign(const Record &record) const
{
    const QString project = projectOf(record);
    return !project.isEmpty() && !isSameProject(project, m_request.project);
}

void HintList::offer(const Record &record, qsizetype offset)
{
    Hit hit{.record = succession::currentOf(m_sql, m_caller, record)};
    if (hit.record.id != record.id) {
        hit.standsFor = {record.number};
        offset = 0;
    }
    const RecordId id = hit.record.id;
    const bool isListed = std::ranges::any_of(m_hits, [id](const Hit &other) { return other.record.id == id; });
    if (isFull() || isListed || m_request.told.contains(id)
        || containsProject(m_request.mutedProjects, projectOf(hit.record)))
        return;
    hit.passage = passageFrom(hit.record.body, offset);
    if (hit.record.kind == Kind::Memory)
        hit.position = tree::positionOf(m_sql, hit.record);
    m_hits.append(std::move(hit));
}

bool HintList::isFull() const
{
    constexpr qsizetype MostHints = 2;
    return m_hits.size() >= MostHints;
}

} // namespace daybook

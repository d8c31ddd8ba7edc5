#include "core/journal/Digest.h"

#include "core/base/Names.h"
#include "core/base/Text.h"
#include "core/records/Succession.h"
#include "core/search/Search.h"

#include <QRegularExpression>

namespace daybook {
namespace {

bool isDecision(const Record &entry)
{
    static const QRegularExpression tag(u"^(decisions?|decided|adr|决定|决策|決定)$"_s,
                                        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression title(
        uR"(^(we )?(decided|decision|chose|agreed|settled on)\b|决定|決定|ことにした)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return !entry.replaces.isEmpty() || entry.tags.indexOf(tag) >= 0 || entry.title.contains(title);
}

} // namespace

Result<Digest> Digest::of(Store &store, const Caller &caller, const TimeRange &range,
                          const std::optional<QString> &project)
{
    const Search search(store, caller);
    const QString own = u"-source:git -source:conversation "_s;
    const TimeRange soFar{.end = range.end};
    QList<Record> records;
    Digest digest;
    for (const auto &[kind, query, within] :
         {std::tuple(Kind::Note, u"is:open"_s, soFar), std::tuple(Kind::Entry, QString(own + u"is:open"_s), soFar),
          std::tuple(Kind::Entry, QString(own + u"-is:open"_s), range),
          std::tuple(Kind::Entry, u"source:git"_s, range)}) {
        const auto found = search.matchingAll(kind, {.query = query, .project = project, .range = within}, MostEntries);
        RETURN_IF_FAILED(found);
        digest.isCut |= found->size() == MostEntries;
        records += *found;
    }

    QMap<QString, ProjectDigest> byKey;
    RETURN_IF_FAILED(store.read([&](Connection &sql) -> Result<> {
        for (const Record &record : std::as_const(records)) {
            digest.privateCount += record.isHidden ? 1 : 0;
            if (record.isHidden || succession::isReplaced(sql, caller, record))
                continue;
            ProjectDigest &part = byKey[projectKey(record.project)];
            part.project = record.project;
            if (!record.source.isEmpty())
                ++part.commits;
            else
                (record.status == OpenStatus ? part.open
                 : isDecision(record)        ? part.decided
                                             : part.done)
                    .prepend({record.id, oneLine(record.label(), 200)});
        }
        return {};
    }));
    digest.projects = byKey.values();
    std::ranges::stable_sort(digest.projects, std::greater(), [](const ProjectDigest &part) {
        return std::pair(!part.project.isEmpty(), part.done.size() + part.decided.size());
    });
    return digest;
}

} // namespace daybook

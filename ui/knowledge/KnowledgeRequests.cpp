#include "ui/knowledge/KnowledgeRequests.h"

#include "core/base/Language.h"
#include "core/capture/Hinter.h"
#include "core/journal/Statistics.h"
#include "core/projects/Projects.h"
#include "core/search/Search.h"
#include "ui/widgets/Completion.h"

namespace daybook::knowledgerequests {

ReadRequest<Knowledge> brief(const std::optional<QString> &project)
{
    return [project](Store &store) -> Result<Knowledge> {
        const auto totals = Statistics(store, Caller::hook()).totals();
        RETURN_IF_FAILED(totals);
        const auto latest = Search(store, Caller::hook()).entries({}, {.limit = 1});
        RETURN_IF_FAILED(latest);
        Knowledge known{namesOf(totals->projects), project.value_or(latest->entries.value(0).project)};
        const CaptureSettings settings = CaptureSettings::load();
        if (settings.excludes(known.project)) {
            known.whyNotGiven = tr("Capture is off in this project, so Claude is told nothing.");
            return known;
        }
        if (!settings.givesBrief) {
            known.whyNotGiven = tr("The brief is switched off in Settings.");
            return known;
        }
        const InEnglish english;
        const auto told = projectBrief(store, {known.project, Projects(store, Caller::hook()).folderOf(known.project)});
        RETURN_IF_FAILED(told);
        known.brief = *told;
        return known;
    };
}

ReadRequest<QString> hint(const Knowledge &knowledge, const QString &prompt)
{
    return [knowledge, prompt](Store &store) -> Result<QString> {
        const CaptureSettings settings = CaptureSettings::load();
        if (!settings.hintsAtPrompts || settings.excludes(knowledge.project))
            return QString();
        const InEnglish english;
        return tryHint(store, prompt, knowledge.project, knowledge.brief.records);
    };
}

} // namespace daybook::knowledgerequests

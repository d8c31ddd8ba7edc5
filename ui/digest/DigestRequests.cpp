#include "ui/digest/DigestRequests.h"

#include "core/base/Text.h"
#include "core/journal/Digest.h"
#include "core/journal/Statistics.h"
#include "ui/markdown/Rendering.h"
#include "ui/widgets/Completion.h"
#include "ui/widgets/Wording.h"

namespace daybook::digestrequests {
namespace {

constexpr qsizetype MostLinesShown = 80;

QString markdownOf(const Digest &digest, bool isForReading)
{
    const qsizetype mostEach =
        isForReading ? std::max<qsizetype>(2, MostLinesShown / std::max<qsizetype>(1, 2 * digest.projects.size()))
                     : Digest::MostEntries;
    QStringList paragraphs;
    for (const ProjectDigest &part : digest.projects) {
        paragraphs << u"## "_s
                          + wording::markdownLiteral(part.project.isEmpty() ? tr("No project")
                                                                            : oneLine(part.project, 100));
        for (const auto &[name, items] : {std::pair(tr("Done"), part.done), std::pair(tr("Decided"), part.decided),
                                          std::pair(tr("Still open"), part.open)}) {
            QStringList lines;
            for (const auto &[id, text] : items.mid(0, mostEach))
                lines << u"- "_s + (isForReading ? markdown::recordLink(text, id) : wording::markdownLiteral(text));
            if (items.size() > mostEach)
                lines << u"- "_s + tr("and %1 more").arg(items.size() - mostEach);
            if (!lines.isEmpty())
                paragraphs << (isForReading ? name : u"### "_s + name) << lines.join(u'\n');
        }
        if (part.commits > 0)
            paragraphs << wording::quantity(part.commits, tr("%1 commit"), tr("%1 commits"));
    }
    return paragraphs.join(u"\n\n"_s);
}

} // namespace

ReadRequest<DigestText> digest(const TimeRange &range, const QString &project, const QString &title)
{
    return [range, project, title](Store &store) -> Result<DigestText> {
        const auto found =
            Digest::of(store, Caller::window(), range, project.isEmpty() ? std::nullopt : std::optional(project));
        RETURN_IF_FAILED(found);
        const auto totals = Statistics(store, Caller::window()).totals();
        RETURN_IF_FAILED(totals);
        QStringList remarks;
        if (found->projects.isEmpty())
            remarks << tr("Nothing was written in this time, and nothing is open.");
        if (found->privateCount > 0)
            remarks << tr("It leaves out %1.")
                           .arg(wording::quantity(found->privateCount, tr("%1 private record"),
                                                  tr("%1 private records")));
        if (found->isCut)
            remarks << tr("Only the newest %1 entries count.").arg(QLocale().toString(Digest::MostEntries));
        return DigestText{markdownOf(*found, true), u"# %1\n\n%2\n"_s.arg(title, markdownOf(*found, false)),
                          remarks.join(u' '), namesOf(totals->projects)};
    };
}

} // namespace daybook::digestrequests

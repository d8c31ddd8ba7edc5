#include "core/transfer/ImportSummary.h"

#include "core/base/Text.h"

namespace daybook {

QString ImportExample::caption() const
{
    const bool isNew = fate == Fate::Added;
    if (kind == Kind::Entry)
        return isNew ? tr("New entry") : tr("Changed entry");
    if (kind == Kind::Memory)
        return isNew ? tr("New memory") : tr("Changed memory");
    return isNew ? tr("New note") : tr("Changed note");
}

void ImportSummary::noteExample(const Record &record, ImportExample::Fate fate)
{
    if (!isPreview)
        return;
    const qsizetype kept = std::ranges::count(std::as_const(examples), fate, &ImportExample::fate);
    if (kept < MostExamples)
        examples.insert(fate == ImportExample::Fate::Added ? kept : examples.size(),
                        {fate, record.kind, oneLine(record.label(), 100)});
}

QString ImportSummary::headline() const
{
    return (isPreview ? tr("Would import %1") : tr("Imported %1")).arg(added.text(Tally::Wording::New));
}

QStringList ImportSummary::details(qsizetype mostSkipped) const
{
    const auto inRecords = [](qint64 count) { return counted(count, tr("%1 record"), tr("%1 records")); };
    QStringList lines;
    if (changed > 0)
        lines << (isPreview ? tr("Would change %1.") : tr("Changed %1.")).arg(inRecords(changed));
    if (known > 0)
        lines << tr("Already known: %1.").arg(inRecords(known));
    lines += remarks;
    if (skippedCount > 0)
        lines << (isPreview ? tr("Would skip %1:") : tr("Skipped %1:")).arg(inRecords(skippedCount));
    for (const QString &line : skippedLines(mostSkipped))
        lines << u"- "_s + line;
    return lines;
}

QString ImportSummary::whyNothingWasRead() const
{
    constexpr qsizetype MostReasons = 5;
    return tr("Nothing in it could be read:") + u"\n- "_s + skippedLines(MostReasons).join(u"\n- "_s);
}

QStringList ImportSummary::skippedLines(qsizetype most) const
{
    QStringList lines;
    const qsizetype listed = std::min(skipped.size(), most);
    for (const SkippedRecord &record : skipped.first(listed))
        lines << u"%1: %2"_s.arg(oneLine(record.where, 300), oneLine(record.reason, 300));
    if (skippedCount > listed)
        lines << tr("and %1 more").arg(skippedCount - listed);
    return lines;
}

} // namespace daybook

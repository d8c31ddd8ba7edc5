#include "app/cli/RecordOutput.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/records/RecordJson.h"
#include "core/time/TimeText.h"

namespace daybook::cli {

Json recordJson(const Record &record)
{
    return recordToJson(record, OriginalFields);
}

QString recordHeading(const Record &record, const Clock &clock)
{
    QStringList facts{localTime(record.createdAt, clock)};
    if (!record.project.isEmpty())
        facts.append(record.project);
    if (!record.tags.isEmpty())
        facts.append(u'#' + record.tags.join(u" #"));
    if (record.isPinned)
        facts.append(tr("pinned"));
    if (record.isHidden)
        facts.append(tr("private"));
    const QString kind = record.kind == Kind::Entry ? QString() : record.kindName() + u' ';
    return u"[%1%2] %3\n"_s.arg(kind, QString::number(record.number),
                                oneLine(record.label(), 2 * limits::NameCharacters))
           + indented(facts.join(u" · ").simplified());
}

QString recordName(const Record &record, const QString &label)
{
    const QString name = record.kindName() + u' ' + QString::number(record.number);
    return label.isEmpty() ? name : name + u": "_s + label;
}

Json changeJson(const Change &change)
{
    return {{"change", change.id}, {"time", utcIsoTime(change.time)}, {"actor", change.actor.displayName()}};
}

QString whenAndWho(const Change &change, const Clock &clock)
{
    return localTime(change.time, clock) + u", "_s + oneLine(change.actor.displayName(), 60);
}

QString indented(const QString &text)
{
    return u"    "_s + QString(text).replace(u'\n', u"\n    "_s);
}

void mentionMore(Slice slice)
{
    warn(tr("There are more: add --offset %1.").arg(slice.offset + slice.limit));
}

void printChange(const QString &text, ChangeId change)
{
    print(change == 0 ? tr("Nothing changed.") : text + tr(" To take it back: daybook undo %1").arg(change));
}

} // namespace daybook::cli

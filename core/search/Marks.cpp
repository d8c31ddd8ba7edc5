#include "core/search/Marks.h"

#include <QDir>

#include <array>

namespace daybook::marks {
namespace {

constexpr auto BranchPrefix = "branch:"_L1;

QString fileMark(const QString &path)
{
    return FilePrefix + path.normalized(QString::NormalizationForm_C);
}

} // namespace

QStringList of(const Record &record)
{
    QStringList all{!record.source.isEmpty() ? Imported : record.isByAgent ? ByAgent : ByMe};
    if (!record.source.isEmpty())
        all << Imported + record.source;
    if (record.status == OpenStatus || record.status == DoneStatus)
        all << u"is:"_s + record.status;
    if (record.isConfirmed)
        all << u"is:confirmed"_s;
    if (record.isPinned)
        all << u"is:pinned"_s;
    if (record.isPrivate)
        all << u"is:private"_s;
    if (!record.branch.isEmpty())
        all << BranchPrefix + record.branch;
    for (const QString &path : record.files) {
        for (qsizetype end = path.size(); end > 0; end = path.lastIndexOf(u'/', end - 1))
            all << fileMark(path.first(end));
    }
    if (record.files.size() > 1)
        all.removeDuplicates();
    return all;
}

QString fromFilter(QStringView prefix, const QString &value)
{
    static constexpr std::array<QStringView, 10> Fixed{
        u"is:open",    u"is:done",    u"is:replaced",         u"is:confirmed", u"is:pinned",
        u"is:private", u"source:git", u"source:conversation", u"by:me",        u"by:agent"};
    if (prefix == BranchPrefix)
        return BranchPrefix + value;
    if (prefix == FilePrefix) // file:///tmp/x is an address.
        return value.startsWith(u"//") ? QString() : fileMark(QDir::cleanPath(QString(value).replace(u'\\', u'/')));
    const QString mark = prefix.toString() + value.toLower();
    return std::ranges::find(Fixed, mark) != Fixed.end() ? mark : QString();
}

} // namespace daybook::marks

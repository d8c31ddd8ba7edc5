#include "core/transfer/readers/NoteName.h"

#include <QRegularExpression>
#include <QUrl>

namespace daybook::transfer {
namespace {

/// Year first, anywhere in the name, and maybe with a time of day.
SpelledDate sortableDateIn(const QString &name, const QTimeZone &zone)
{
    static const QRegularExpression sortable(
        uR"((?<![\dA-Za-z])((?:19|20)\d\d)(?|([-_. ])(\d\d?)\2(\d\d?)(?!\d)|()(\d\d)(\d\d)|(年)(\d\d?)月(\d\d?)日))"
        uR"((?:[-_T ]?([01]\d|2[0-3])[-_.:h]?([0-5]\d)(?:[-_.:]?[0-5]\d)?)?(?!\d))"_s);
    const QRegularExpressionMatch match = sortable.match(name);
    if (!match.hasMatch())
        return {};
    const QString time = match.hasCaptured(5) ? u" %1:%2"_s.arg(match.captured(5), match.captured(6)) : QString();
    return readDate(u"%1/%2/%3"_s.arg(match.captured(1), match.captured(3), match.captured(4)) + time, zone);
}

/// A date in any other spelling, which only a title may follow.
SpelledDate leadingDateIn(const QString &name, const QTimeZone &zone, std::optional<DateOrder> order)
{
    static const QRegularExpression upToYear(uR"(^.{3,30}?(?<!\d)(?:19|20)\d\d(?!\d))"_s);
    const QString date = upToYear.match(name).captured().replace(u'_', u'-');
    return date.isEmpty() ? SpelledDate() : readDate(date, zone, order);
}

/// `2024/03/05`, `2024/03-March/05 Tuesday`, `2024/March/5`, `2024-03/05` or `2024/03-05`, at the end of the path.
SpelledDate dateInFolders(const QString &path, const QTimeZone &zone)
{
    static const QRegularExpression folders(
        uR"(/((?:19|20)\d\d)年?(?:/\1)?[-_/](?|(\d\d?)[^/\d]*|(\p{L}+))[-_/](\d\d?)(?:[^/\d][^/]*)?$)"_s);
    const QRegularExpressionMatch match = folders.match(path);
    return match.hasMatch() ? readDate(match.capturedTexts().sliced(1).join(u'/'), zone) : SpelledDate();
}

} // namespace

QString withoutNotionId(const QString &name)
{
    static const QRegularExpression id(uR"((?<=\S) [0-9a-f]{32}$)"_s);
    return QString(name).remove(id);
}

QString logseqPageName(const QString &stem)
{
    return QUrl::fromPercentEncoding(stem.toUtf8().replace("___", "/"));
}

SpelledDate dateInNoteName(const QString &root, const QString &stem, const QTimeZone &zone,
                           std::optional<DateOrder> order)
{
    const QString name = withoutNotionId(stem.section(u'/', -1));
    for (const SpelledDate &date :
         {sortableDateIn(name, zone), leadingDateIn(name, zone, order), dateInFolders(root + u'/' + stem, zone)}) {
        if (date.time || date.isUnclear)
            return date;
    }
    // A folder for each day. The root's own name is more likely the day of a backup.
    if (!stem.contains(u'/'))
        return {};
    const QString folder = stem.section(u'/', 0, -2);
    if (const QString day = folder.section(u'/', -1); day.front().isDigit()) {
        if (const SpelledDate date = sortableDateIn(day, zone); date.time)
            return date;
    }
    return dateInFolders(root + u'/' + folder, zone);
}

} // namespace daybook::transfer

#include "core/base/TagSpelling.h"

#include <QRegularExpression>

#include <algorithm>

namespace daybook {
namespace {

bool mayHaveTagMarks(const QString &tag)
{
    return tag.contains(u'#') || tag.contains(u'[');
}

/// The items of a list that was written with its brackets, or else the tags as they are.
QStringList outOfBrackets(const QStringList &tags)
{
    static const QRegularExpression list(uR"(\A\s*\[((?:[^\[\]]++|\[\[[^\[\]]+\]\])*+)\]\s*\z)"_s);
    static const QRegularExpression quoted(uR"(\A\s*(["'])(.*)\1\s*\z)"_s);
    const QRegularExpressionMatch match = list.match(tags.join(u','));
    return match.hasMatch() ? match.captured(1).split(u',').replaceInStrings(quoted, uR"(\2)"_s) : tags;
}

} // namespace

QStringList withoutTagMarks(const QStringList &spelt)
{
    if (std::ranges::none_of(spelt, mayHaveTagMarks))
        return spelt;
    static const QRegularExpression mark(uR"(#?\[\[([^\[\]]+)\]\]|(?<![^\s,])#(?=\d*[\p{L}\p{So}_]))"_s,
                                         QRegularExpression::UseUnicodePropertiesOption);
    QStringList tags;
    for (const QString &tag : outOfBrackets(spelt)) {
        qsizetype start = 0;
        for (const QRegularExpressionMatch &match : mark.globalMatch(tag)) {
            tags << tag.sliced(start, match.capturedStart() - start) << match.captured(1).section(u'|', 0, 0);
            start = match.capturedEnd();
        }
        tags << tag.sliced(start);
    }
    return tags;
}

} // namespace daybook

#include "ui/markdown/Source.h"

#include "core/base/Text.h"

#include <QRegularExpression>

namespace daybook::markdown {

QString Fence::language() const
{
    static const QRegularExpression word(uR"([\w+#-]+)"_s);
    return word.match(opening).captured();
}

bool Fence::take(QStringView line)
{
    line = line.trimmed();
    if (!line.startsWith(u"```") && !line.startsWith(u"~~~"))
        return false;
    const auto marksOf = [](QStringView text) {
        return text.first(std::ranges::find_if(text, [&text](QChar unit) { return unit != text.front(); })
                          - text.begin());
    };
    const QStringView marks = marksOf(line);
    if (isOpen() ? marks != line || !marks.startsWith(marksOf(opening)) : line.sliced(marks.size()).contains(u'`'))
        return false;
    opening = isOpen() ? QString() : line.toString();
    return true;
}

std::optional<LineStart> LineStart::of(const QString &line)
{
    static const QRegularExpression start(uR"(^([ \t]*)([-*+] +|\d{1,9}[.)] +|(?:> ?)+)(\[[ xX]\] )?)"_s);
    const QRegularExpressionMatch match = start.match(line);
    return match.hasMatch() ? std::optional(LineStart{match.captured(1), match.captured(2), match.captured(3)})
                            : std::nullopt;
}

QString LineStart::next() const
{
    const qsizetype digits = std::ranges::count_if(marker, [](QChar unit) { return unit.isDigit(); });
    return indent + (digits == 0 ? QString() : QString::number(marker.first(digits).toInt() + 1))
           + marker.sliced(digits) + (box.isEmpty() ? QString() : u"[ ] "_s);
}

QList<Part> partsOf(const QString &source, qsizetype length)
{
    QList<Part> parts{{}};
    Fence fence;
    qsizetype lastGap = 0;
    const auto cutAt = [&](qsizetype position, const QString &opening) {
        parts.last().length = position - parts.last().start;
        parts.append({position, 0, opening.isEmpty() ? QString() : QString(opening + u'\n')});
    };
    for (qsizetype start = 0, end = 0; start < source.size(); start = end) {
        end = source.indexOf(u'\n', start) + 1;
        end = end == 0 ? source.size() : end;
        while (end - parts.last().start > length) {
            const qsizetype first = parts.last().start;
            if (lastGap > first + length / 2)
                cutAt(lastGap, {});
            else
                cutAt(start > first + length / 2 ? start
                                                 : std::max(first + 1, characterBoundary(source, first + length)),
                      fence.opening);
        }
        const QStringView line = QStringView(source).sliced(start, end - start);
        fence.take(line);
        lastGap = !fence.isOpen() && line.trimmed().isEmpty() ? end : lastGap;
    }
    parts.last().length = source.size() - parts.last().start;
    return parts;
}

QList<qsizetype> boxesIn(const QString &source)
{
    static const QRegularExpression item(uR"(^[ \t>]*(?:[-*+]|\d+[.)]) +\[([ xX])\]\s)"_s);
    QList<qsizetype> places;
    Fence fence;
    qsizetype start = 0;
    for (const QString &line : source.split(u'\n')) {
        if (const QRegularExpressionMatch match = item.match(line);
            !fence.take(line) && !fence.isOpen() && match.hasMatch())
            places.append(start + match.capturedStart(1));
        start += line.size() + 1;
    }
    return places;
}

qsizetype sourcePosition(const QString &source, const QString &rendered, qsizetype position)
{
    // The rendered text's letters are in the source in the same order, among others that are blanked out here.
    static const QRegularExpression unshown(
        uR"(\]\([^)\n]*\)|^[ \t]*(?:(?:```|~~~).*|(?:[-*+]|\d+[.)]) +(?:\[[xX]\])?)|\[\[[^\]|\n]*\|)"_s,
        QRegularExpression::MultilineOption);
    constexpr qsizetype FurthestGap = 400;
    QString shown = source;
    for (const QRegularExpressionMatch &match : unshown.globalMatch(source))
        std::fill_n(shown.begin() + match.capturedStart(), match.capturedLength(), u' ');

    qsizetype next = 0;
    for (qsizetype index = 0; index < rendered.size() && index <= position; ++index) {
        const qsizetype gap = rendered[index].isLetterOrNumber()
                                  ? QStringView(shown).mid(next, FurthestGap).indexOf(rendered[index])
                                  : -1;
        if (index == position)
            return next + std::max<qsizetype>(gap, 0);
        next += gap + 1;
    }
    return next;
}

} // namespace daybook::markdown

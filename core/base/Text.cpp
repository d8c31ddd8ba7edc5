#include "core/base/Text.h"

#include <QLocale>
#include <QStringBuilder>
#include <QTextBoundaryFinder>

#include <algorithm>
#include <numeric>
#include <vector>

namespace daybook {

qsizetype characterCount(QStringView text)
{
    return text.size() - std::ranges::count_if(text, [](QChar unit) { return unit.isLowSurrogate(); });
}

Result<> checkStorable(QStringView text, const QString &what)
{
    if (text.contains(QChar::Null))
        return Error{ErrorCode::Invalid, tr("%1 holds a NUL character, which cannot be stored. Remove it.").arg(what)};
    if (!text.isValidUtf16())
        return Error{ErrorCode::Invalid, tr("%1 holds half of a character (a lone surrogate). Remove it.").arg(what)};
    return {};
}

qsizetype characterBoundary(QStringView text, qsizetype index)
{
    if (index <= 0 || index >= text.size())
        return std::clamp<qsizetype>(index, 0, text.size());
    if (text[index].unicode() < 0x80 && text[index - 1].unicode() < 0x80)
        return index;

    constexpr qsizetype Reach = 64;
    qsizetype start = std::max<qsizetype>(0, index - Reach);
    if (start > 0 && text[start].isLowSurrogate())
        --start;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text.mid(start, index - start + Reach));
    finder.setPosition(index - start);
    return finder.isAtBoundary() ? index : start + finder.toPreviousBoundary();
}

QString shortened(const QString &text, qsizetype length)
{
    if (text.size() <= length)
        return text;
    return QStringView(text).left(characterBoundary(text, length - 1))
           % u'…'; // Appending would reserve twice the room.
}

QString oneLine(const QString &text, qsizetype length)
{
    // Only the start can show, so a long text is not simplified whole.
    const qsizetype enough = 8 * std::min(length, text.size()) + 64;
    return shortened(printable(shortened(text, enough).simplified()), length);
}

QString printable(QString text)
{
    const auto isControl = [](QChar unit) {
        const char16_t code = unit.unicode();
        return (code < 0x20 && code != u'\n' && code != u'\t') || (code >= 0x7f && code < 0xa0);
    };
    if (std::ranges::any_of(std::as_const(text), isControl))
        text.removeIf(isControl);
    return text;
}

QString fromUtf8(std::string_view bytes)
{
    const QString text = QString::fromUtf8(bytes.data(), qsizetype(bytes.size()));
    return bytes.starts_with("\xEF\xBB\xBF") ? QChar(QChar::ByteOrderMark) + text : text;
}

QString counted(qint64 count, const QString &singular, const QString &plural)
{
    return (count == 1 ? singular : plural).arg(count);
}

QString grouped(qint64 number)
{
    return QLocale(QLocale::English).toString(number);
}

QString mebibytes(qint64 bytes)
{
    return u"%1 MiB"_s.arg(bytes >> 20);
}

qsizetype editDistance(QStringView from, QStringView to)
{
    std::vector<qsizetype> older(to.size() + 1);
    std::vector<qsizetype> last(to.size() + 1);
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (qsizetype i = 1; i <= from.size(); ++i) {
        older.swap(last);
        last.swap(row);
        row[0] = i;
        for (qsizetype j = 1; j <= to.size(); ++j) {
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace daybook

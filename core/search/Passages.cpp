#include "core/search/Passages.h"

#include "core/base/Text.h"
#include "core/search/ErrorText.h"

#include <QRegularExpression>

#include <array>

namespace daybook {
namespace {

constexpr qsizetype PassageCharacters = 400;
constexpr qsizetype LeadInCharacters = 100;

bool startsSentence(const QString &body, qsizetype index)
{
    const QChar before = body[index - 1];
    return QStringView(u"\n。！？").contains(before) || (QStringView(u".!?").contains(before) && body[index].isSpace());
}

/// The first line after the one at `offset` that is no part of a program's output.
std::optional<qsizetype> proseAfter(const QString &body, qsizetype offset)
{
    for (qsizetype start = body.indexOf(u'\n', offset) + 1; start > 0;) {
        const qsizetype end = body.indexOf(u'\n', start);
        if (const QString line = body.mid(start, end < 0 ? -1 : end - start);
            !line.isEmpty() && line.front().isLetter() && !errortext::isOutput(line))
            return start;
        start = end + 1;
    }
    return std::nullopt;
}

} // namespace

QString passageAt(const QString &body, qsizetype offset)
{
    return body.size() <= PassageCharacters ? body : passageFrom(body, offset);
}

QString passageFrom(const QString &body, qsizetype offset)
{
    // Start with the sentence if it begins near, else with a word.
    const qsizetype earliest = std::max<qsizetype>(0, offset - LeadInCharacters);
    qsizetype start = earliest == 0 ? 0 : offset;
    while (start > earliest && !startsSentence(body, start))
        --start;
    if (start == earliest && start > 0) {
        const qsizetype space = body.indexOf(u' ', start);
        start = space >= 0 && space < offset ? space : characterBoundary(body, start);
    }
    const QString passage = shortened(body.mid(start, 2 * PassageCharacters).trimmed(), PassageCharacters);
    return start > 0 ? u'…' + passage : passage;
}

std::optional<qsizetype> fixOffset(const QString &body, qsizetype offset)
{
    constexpr auto AnyCase = QRegularExpression::CaseInsensitiveOption;
    // The surest first: "that did not fix it" also has the word.
    static const std::array Signs{
        QRegularExpression(
            uR"(\b(?:fix|fixed|solution|resolution|workaround|remedy)(?:[*_]*:|[*_]*$| (?:is|was|it by)\b))"
            uR"(|\b(?:fixed|solved|resolved|mended|worked around (?:it|this)) (?:by|with)\b|\bwhat (?:worked|fixed)\b)"
            uR"(|(?:解决|解決|修复|修正|対処|対策|回避)(?:方法|办法|方案|策|法)?(?:[:：]|是|は))"_s,
            AnyCase | QRegularExpression::MultilineOption),
        QRegularExpression(uR"((?<!not |n't |never )\b(?:fix(?:e[ds])?|solve[ds]|resolved|solution|workaround)\b)"
                           uR"(|解决|解決|修复|修正|対処|回避|直った|改为|改成)"_s,
                           AnyCase),
        QRegularExpression(uR"(\b(?:the cause|root cause|cause:|because|turn(?:s|ed) out|culprit)|原因)"_s, AnyCase),
    };
    for (const QRegularExpression &sign : Signs) {
        if (const qsizetype found = body.indexOf(sign, offset); found >= 0)
            return found;
    }
    if (const qsizetype found = body.indexOf(Signs.front()); found >= 0)
        return found;
    return proseAfter(body, offset);
}

QString passageWithFix(const QString &body, qsizetype offset)
{
    const QString passage = passageAt(body, offset);
    const std::optional<qsizetype> fix = passage == body ? std::nullopt : fixOffset(body, offset);
    if (!fix)
        return passage;
    const QString remedy = passageFrom(body, *fix);
    // One that starts near the error has it already.
    if (std::abs(*fix - offset) <= LeadInCharacters)
        return *fix < offset ? remedy : passage;
    const qsizetype room = std::min(PassageCharacters / 2, std::abs(*fix - offset));
    return shortened(passage, room) + u'\n' + remedy;
}

} // namespace daybook

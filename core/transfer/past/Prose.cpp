#include "core/transfer/past/Prose.h"

#include "core/base/Secrets.h"
#include "core/base/Text.h"

#include <QRegularExpression>

namespace daybook::past {
namespace {

constexpr qsizetype MostLookedAt = 50'000;
constexpr qsizetype ErrorLineLength = 240;

QString wellFormed(QString text)
{
    if (!QStringView(text).isValidUtf16()) {
        const QList<uint> points = text.toUcs4();
        text = QString::fromStdU32String({points.begin(), points.end()});
    }
    return printable(std::move(text));
}

/// Cut between words, so that no part of a secret is left that would not be recognised.
QString leadingWords(const QString &text, qsizetype length)
{
    constexpr qsizetype LongestSecret = 4'000;
    if (text.size() <= length + LongestSecret)
        return text;
    qsizetype end = length + LongestSecret;
    while (end > length && !text[end].isSpace())
        --end;
    return text.left(end);
}

QString withoutFencedCode(const QString &text)
{
    static const QRegularExpression fence(uR"(`{3,}|~{3,})"_s);
    QString kept;
    qsizetype position = 0;
    for (auto opening = fence.match(text); opening.hasMatch(); opening = fence.match(text, position)) {
        const qsizetype closing = text.indexOf(opening.captured(), opening.capturedEnd());
        const qsizetype end = closing < 0 ? text.size() : closing;
        const QString error = statedError(text.mid(opening.capturedEnd(), end - opening.capturedEnd()));
        kept += text.mid(position, opening.capturedStart() - position);
        kept += error.isEmpty() ? u"[code]"_s : u"[%1]"_s.arg(error);
        position = closing < 0 ? end : end + opening.capturedLength();
    }
    return kept + text.mid(position);
}

/// The start and the end of an output, without colours. Errors are in one or the other.
QString plainOutput(const QString &output)
{
    static const QRegularExpression colour(uR"(\x1b\[[0-9;?]*+[A-Za-z])"_s);
    QString ends = output;
    if (output.size() > MostLookedAt) {
        const qsizetype tail = output.indexOf(u'\n', output.size() - MostLookedAt / 2);
        ends = leadingWords(output, MostLookedAt / 2) + (tail < 0 ? QString() : output.mid(tail));
    }
    if (!QStringView(ends).isValidUtf16())
        ends = wellFormed(ends);
    return ends.remove(colour).replace(u'\r', u'\n');
}

QString firstLineLike(const QRegularExpression &pattern, const QString &output)
{
    const QRegularExpressionMatch match = pattern.match(output);
    if (!match.hasMatch())
        return {};
    const qsizetype start = output.lastIndexOf(u'\n', match.capturedStart()) + 1;
    const qsizetype end = output.indexOf(u'\n', match.capturedStart());
    return safeText(output.mid(start, end < 0 ? -1 : end - start).simplified(), ErrorLineLength);
}

QString statedErrorIn(const QString &plain)
{
    static const QRegularExpression stated(
        uR"(^(?:E\ +|\ *+(?:Uncaught\ |Caused\ by:\ )?)[\w.:]*(?:Error|Exception)(?:\ \[\w+\])?:\ )"
        R"(|(?:^|:\ |\ -\ )(?:fatal\ )?(?:error|ERROR|fatal|FATAL|panic)(?:\[\w+\]|\ [A-Z]+\d+)?:\ )"
        R"(|^E\ +assert\ |^thread\ '.*panicked\ at|:\ undefined\ reference\ to|:\ command\ not\ found)"_s,
        QRegularExpression::MultilineOption);
    return firstLineLike(stated, plain);
}

} // namespace

QString safeText(const QString &text, qsizetype length)
{
    return shortened(withPastedSecretsMasked(wellFormed(leadingWords(text, length))).trimmed(), length);
}

QString keptProse(const QString &text, qsizetype length)
{
    const QString prose = withoutFencedCode(safeText(text, MostLookedAt)).trimmed();
    if (prose.size() <= length)
        return prose;
    const qsizetype tail = characterBoundary(prose, prose.size() - length / 3);
    return shortened(prose, length - length / 3) + u' ' + prose.mid(tail);
}

QString typedText(QString prompt)
{
    static const QRegularExpression injected(
        uR"(<(system[-_]reminder|task-notification|local-command-\w+|command-(?:message|contents)|bash-(?:input|stdout|stderr))"
        R"(|ide_\w+|[\w-]+-hook|hook_\w+|(?:session|environment)_context|user_instructions|turn_aborted|state_snapshot)"
        R"(|(?:teammate|cross-session)-message|subagent_notification)(?:\ [^>\n]{0,500})?>)"_s);
    prompt = wellFormed(std::move(prompt));
    if (const qsizetype files = prompt.indexOf(u"--- Content from referenced files ---"); files >= 0)
        prompt.truncate(files);
    if (const QStringView mark = u"## My request for Codex:"; prompt.contains(mark))
        prompt = prompt.mid(prompt.lastIndexOf(mark) + mark.size());

    QString typed;
    qsizetype position = 0;
    bool mayClose = true;
    for (const QRegularExpressionMatch &opening : injected.globalMatch(prompt)) {
        if (opening.capturedStart() < position)
            continue;
        const QString tag = u"</%1>"_s.arg(opening.captured(1));
        const qsizetype closing = mayClose ? prompt.indexOf(tag, opening.capturedEnd()) : -1;
        // One that is not closed was cut off if it opens a line, and else the person only speaks of it.
        const bool opensLine = opening.capturedStart() == 0 || prompt[opening.capturedStart() - 1] == u'\n';
        mayClose = closing >= 0;
        if (closing < 0 && !opensLine)
            continue;
        typed += QStringView(prompt).sliced(position, opening.capturedStart() - position);
        position = closing < 0 ? prompt.size() : closing + tag.size();
    }
    return (typed + prompt.mid(position)).trimmed();
}

bool statesTask(const QString &prompt)
{
    constexpr qsizetype LeastBytes = 12;
    static const QRegularExpression assent(
        uR"(^(?:y(?:es|eah|ep)|ok(?:ay)?|sure|great|perfect|thanks?|lgtm|(?:sounds|looks) \w+|)"
        R"((?:please )?(?:go (?:ahead|on|for it)|do (?:it|that)|proceed|continue|try again|commit))\b.{0,40}$|^/\S+$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return prompt.left(LeastBytes).toUtf8().size() >= LeastBytes && !assent.match(prompt).hasMatch();
}

bool isFollowUp(const QString &prompt)
{
    static const QRegularExpression reply(
        uR"(^(?:no|nope|but|and|also|that|it|this|those|still|why|wait|hmm|actually|instead|same)\b)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return reply.match(prompt).hasMatch();
}

QString statedError(const QString &output)
{
    return statedErrorIn(plainOutput(output));
}

QString failureLine(const QString &output)
{
    constexpr qsizetype MostLinesOfShortOutput = 3;
    static const QRegularExpression likely(
        uR"((?<!\b0 )\b(?:error|err!|fail(?:ed|ure)?|cannot|can't|could not|unable to|not found|no such|denied|refused)"
        R"(|undefined|timed out|segmentation fault)(?![\w/-]))"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression anything(uR"(\S)"_s);
    const QString plain = plainOutput(output).trimmed();
    QString line = statedErrorIn(plain);
    if (line.isEmpty())
        line = firstLineLike(likely, plain);
    if (line.isEmpty() && plain.count(u'\n') < MostLinesOfShortOutput)
        line = firstLineLike(anything, plain);
    return line;
}

} // namespace daybook::past

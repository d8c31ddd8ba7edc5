#include "core/search/ErrorText.h"

#include "core/base/Folding.h"
#include "core/base/Text.h"

#include <QRegularExpression>

#include <array>

namespace daybook::errortext {
namespace {

constexpr qsizetype ReadAtEachEnd = 16'000;
constexpr qsizetype LongestErrorLine = 400;
constexpr qsizetype MostErrorLines = 3;

const QRegularExpression &errorMessage()
{
    static const QRegularExpression message(
        uR"(\w(?:Error|Exception)(?: \[\w+\])?:|(?i:\b(?:error|fatal|panic)(?:\[\w+\]| [A-Z]*\d+(?: \(\w+\))?)?:))"
        uR"(|\bE(?:CONN|ADDR|NOENT|NOSPC|NOMEM|NOTFOUND|ACCES|PERM|PIPE|TIMEDOUT|RESOLVE|EXIST|MFILE|BUSY|RR_)[A-Z_]*\b)"
        uR"(|panicked at|undefined reference|(?:错误|异常|エラー|例外)[:：])"_s);
    return message;
}

/// Of a long line, which may be a whole traceback, the last error.
QString errorPart(const QString &line)
{
    const qsizetype error = line.size() > LongestErrorLine ? line.lastIndexOf(errorMessage()) : -1;
    const qsizetype start = error < 0 ? 0 : std::max(line.lastIndexOf(u' ', error) + 1, error - LongestErrorLine / 4);
    return shortened(line.mid(characterBoundary(line, start)), LongestErrorLine).trimmed();
}

bool isStackFrame(const QString &line)
{
    static const QRegularExpression frame(
        uR"(^\s*(?:at \S.*[:(]|File "|#\d+ |from \S+:\d|raise |throw |\d* *\||[\^~]+\s*$|\.\.\. \d+ more|Traceback \(|Exit code \d+\s*$))"_s);
    return line.contains(frame);
}

/// It only says that something before it failed.
bool isConsequence(const QString &line)
{
    static const QRegularExpression consequence(
        uR"(\*\*\* \[|build stopped|collect2:|could not compile|aborting due to|complete log|During handling|direct cause)"
        uR"(|\b\d+ (?:failed|passed|errors?)\b|exit(?:ed)? (?:with )?(?:status|code)|npm (?:ERR!|error) (?:code|errno|path|syscall))"_s);
    return line.contains(consequence);
}

QString withoutParticulars(QString line)
{
    static const QRegularExpression particular(
        uR"(\x1b\[[\d;]*m|\b\w+://\S+)"
        // A place in a source file; then any other path's folders, and its last name too if that has a number.
        uR"(|(?<![\w.~@+/\\-])[\w.~@+/\\-]+\.[A-Za-z]\w{0,4}[:(]\d[\d:,)]*|\bline \d+)"
        uR"(|(?<![\w.~@+/\\-])(?:[A-Z]:)?[\w.~@+/\\-]*[/\\](?:[\w.-]*\d[\w.-]*)?)"
        // Addresses and ids; then amounts and times, but not a code such as `E0502` or `ORA-00942`.
        uR"(|\b[[:xdigit:]]{8}-[[:xdigit:]-]{27}|\b(?=[a-f]*\d)[\da-f]{7,}\b|(?<![A-Z]-)\b\d\w*)"_s);
    // `sqlite3.OperationalError` is one word, or it would outweigh the message after it.
    static const QRegularExpression type(uR"((?<![\w.])(?:\w+\.)*(\w+(?:Error|Exception))\b)"_s);
    line.replace(particular, u" "_s);
    if (const QRegularExpressionMatch match = type.match(line); match.hasMatch())
        line.replace(match.capturedStart(), match.capturedLength(), match.captured(1).toLower());
    return line.simplified();
}

QStringList namesIn(const QString &line)
{
    static const QRegularExpression name(
        uR"((?<!\w)(?|['"`‘]([A-Za-z_][A-Za-z_-]*)['"`’]|(?i:error|errno|status|HTTP)(?: code)?[ :]{1,2}(\d{3,5})\b)"
        uR"(|([A-Z]{1,3}\d{4})\b|ECONNREFUSED \S*:(\d+)|(lib\w+)\.(?:so|dylib)|find -l(\w+)|(\w+): command not found))"_s);
    QStringList names;
    for (const QRegularExpressionMatch &match : name.globalMatch(line))
        names.append(folded(match.capturedView(1)));
    return names;
}

/// Errors, then lines that speak of a failure, then the rest.
std::array<QStringList, 3> sortedLines(const QString &output)
{
    std::array<QStringList, 3> lines;
    const QStringList all = withoutFrames(bothEnds(output, ReadAtEachEnd)).split(u'\n', Qt::SkipEmptyParts);
    for (qsizetype index = 0; index < all.size(); ++index) {
        QString line = errorPart(all[index]);
        const bool isError = isPasted(line);
        const bool isTelling = (isError || isAboutFailure(line)) && !isConsequence(line);
        if (isTelling && line.endsWith(u':') && index + 1 < all.size())
            line += u' ' + errorPart(all[++index]);
        lines.at(!isTelling ? 2 : isError ? 0 : 1).append(line);
    }
    return lines;
}

} // namespace

QList<Line> linesOf(const QString &output)
{
    const auto [errors, failures, others] = sortedLines(output);
    QList<Line> chosen;
    const auto choose = [&chosen](const QStringList &lines) {
        // An interpreter names the failure last, and a compiler first.
        for (qsizetype turn = 0; turn < lines.size() && chosen.size() < MostErrorLines; ++turn) {
            const QString &line = lines[turn % 2 == 0 ? lines.size() - 1 - turn / 2 : turn / 2];
            const QStringList names = namesIn(line);
            QString text = withoutParticulars(line);
            for (const QString &name : names)
                text += name.front().isDigit() ? u' ' + name : QString();
            if (!text.isEmpty() && std::ranges::find(chosen, text, &Line::text) == chosen.end())
                chosen.append({text, names});
        }
    };
    choose(errors);
    choose(failures);
    if (chosen.isEmpty())
        choose(others);
    return chosen;
}

QString withoutFrames(const QString &text)
{
    QString rest;
    bool mayBeSource = false;
    for (const QString &line : text.split(u'\n')) {
        // Python shows each frame's source below it. Text whose line breaks were lost is no frame.
        const bool isSource = std::exchange(mayBeSource, line.contains(u"File \"")) && line.startsWith(u' ');
        if (line.size() > LongestErrorLine || (!isSource && !isStackFrame(line)))
            rest += line + u'\n';
    }
    return rest;
}

bool isPasted(const QString &text)
{
    return text.contains(errorMessage());
}

bool isOutput(const QString &line)
{
    return isStackFrame(line) || isPasted(line) || isConsequence(line);
}

bool isAboutFailure(const QString &text)
{
    static const QRegularExpression word(
        uR"(error|exception|\b(?:fail|fatal|crash|fix|can(?:no|')t|could(?: no|n')t|unable|denied|rejected|refused|not found|no such)"
        uR"(|timed? ?out|invalid|missing|unknown|unexpected|killed|abort|fault|exceed|locked|ERR!))"
        uR"(|失败|错误|报错|异常|无法|失敗|エラー|できません)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(word);
}

QString bothEnds(const QString &text, qsizetype length)
{
    QString ends = text.size() <= 2 * length ? text : text.first(length) + u'\n' + text.last(length);
    // A pattern matches nothing in a text that has half a character.
    return ends.isValidUtf16() ? ends : QString::fromUtf8(ends.toUtf8());
}

} // namespace daybook::errortext

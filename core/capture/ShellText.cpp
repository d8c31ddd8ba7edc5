#include "core/capture/ShellText.h"

#include <QRegularExpression>

#include <array>

namespace daybook::shell {
namespace {

/// Of a long output, this much is read at each end.
constexpr qsizetype OutputEndLength = 20'000;

constexpr QStringView LookingPrograms =
    u" [ cat cd cut diff du echo file find grep head jq ls pwd rg sort stat tail test tree type uniq wc which ";
constexpr QStringView LookingGitCommands = u" blame branch diff grep log ls-files rev-parse show status ";

bool isAmong(const QString &word, QStringView list)
{
    return list.contains(QString(u' ' + word + u' '));
}

/// Without the redirections that write no file.
QString withoutPlumbing(QString command)
{
    for (const auto plumbing : {"2>&1"_L1, "2>$null"_L1, "2>/dev/null"_L1, "> /dev/null"_L1, ">/dev/null"_L1})
        command.remove(plumbing);
    return command;
}

/// The words of each step that is not `cd`, without what its output is piped to.
QList<QStringList> stepsOf(const QString &command)
{
    QList<QStringList> steps;
    for (const QString &step : withoutPlumbing(command).replace(u';', u"&&"_s).split(u"&&"_s)) {
        const QStringList words = step.section(u'|', 0, 0).split(u' ', Qt::SkipEmptyParts);
        if (!words.isEmpty() && words.first() != u"cd")
            steps.append(words);
    }
    return steps;
}

/// The same words, but for options and for arguments that only pick some of the work.
bool coversStep(const QStringList &passed, const QStringList &failed)
{
    const auto withoutOptions = [](QStringList words) {
        words.removeIf([](const QString &word) { return word.startsWith(u'-'); });
        return words;
    };
    const QStringList all = withoutOptions(passed);
    const QStringList some = withoutOptions(failed);
    if (some.mid(0, all.size()) != all || passed.contains(u"--version") || passed.contains(u"--help"))
        return false;
    return std::ranges::all_of(some.mid(all.size()), [&failed](const QString &word) {
        return word.contains(u"test") ? word != u"test" : failed.value(failed.indexOf(word) - 1).startsWith(u'-');
    });
}

QStringList outputLines(const QString &output)
{
    const bool isLong = output.size() > 2 * OutputEndLength;
    // A line that was cut might hold half a secret, which could no longer be recognised.
    QString text = isLong ? output.first(OutputEndLength).section(u'\n', 0, -2) + u'\n'
                                + output.last(OutputEndLength).section(u'\n', 1)
                          : output;
    static const QRegularExpression colour(uR"(\x1b\[[0-9;]*+[A-Za-z])"_s);
    if (text.contains(u'\x1b'))
        text.remove(colour);
    QStringList lines = text.split(u'\n');
    lines.removeIf([](const QString &line) { return line.trimmed().isEmpty(); });
    return lines;
}

const auto &errorSigns()
{
    // The surest signs come first. A summary such as "1 failed" or make's "Error 2" names nothing, and comes last.
    static const std::array signs{
        QRegularExpression(
            uR"(\b[A-Z]\w*(Error|Exception)(:| \[|$)|\b(error|fatal|panic)( ?\[?[A-Z]+\d+\]?)?: |panicked at)"
            R"(|undefined reference|^(FAILED|FAIL|--- FAIL|not ok)\b.*\w)"_s),
        QRegularExpression(uR"((?i)\berror:|not found|no such file|denied|refused|timed out|segmentation fault)"
                           R"(|\b(cannot|can't|could not|unable to)\b|\bassert)"_s),
        QRegularExpression(uR"((?i)(?<!\b0 )\b(errors?|failed|failures?|failing)\b(?!:? 0\b))"_s)};
    return signs;
}

} // namespace

bool onlyLooks(const QString &command)
{
    QString text = withoutPlumbing(command);
    for (const auto writing : {">"_L1, "$("_L1, "`"_L1, "-delete"_L1, "-exec"_L1}) {
        if (text.contains(writing))
            return false;
    }
    std::ranges::replace_if(text, [](QChar unit) { return unit == u'|' || unit == u'&' || unit == u'\n'; }, u';');
    return std::ranges::all_of(text.split(u';'), [](const QString &step) {
        const QStringList words = step.split(u' ', Qt::SkipEmptyParts);
        return words.isEmpty() || isAmong(words.first(), LookingPrograms)
               || (words.first() == u"git" && isAmong(words.value(1), LookingGitCommands));
    });
}

QString fileShownBy(const QString &command)
{
    static const QRegularExpression showing(
        uR"(\A(?:cat|head|tail|nl|sed -n)(?: (?:-\w+|\d+|'?[\d,]+p'?))* )"
        R"re((?|'([^']+)'|"([^"$`]+)"|([^\s'"$`;&|<>]+))(?: \| sed -n '?[\d,]+p'?)?\z)re"_s);
    return showing.match(command.trimmed()).captured(1);
}

bool tellsOfFailure(const QString &output)
{
    static const QRegularExpression summary(
        uR"(\b[1-9]\d* (failed|failing|errors?)\b|: command not found|\*\*\* .*Error \d)"_s);
    const QStringList lines = outputLines(output);
    return !lines.filter(errorSigns().front()).isEmpty() || !lines.filter(summary).isEmpty();
}

QString errorLine(const QString &output)
{
    QStringList lines = outputLines(output);
    if (output.contains(u"Traceback (most recent call last)")) // Its cause is at the end.
        std::ranges::reverse(lines);
    for (const QRegularExpression &sign : errorSigns()) {
        if (const QStringList found = lines.filter(sign); !found.isEmpty())
            return found.first().trimmed();
    }
    return {};
}

QString failureLine(const QString &output)
{
    if (QString line = errorLine(output); !line.isEmpty())
        return line;
    const QStringList lines = outputLines(output);
    return lines.isEmpty() ? QString() : lines.last().trimmed();
}

bool makesGood(const QString &passed, const QString &output, const QString &failed)
{
    // The exit code of a pipe is that of its last program.
    if (passed.contains(u'|') && !errorLine(output).isEmpty())
        return false;
    const QList<QStringList> passedSteps = stepsOf(passed);
    const QList<QStringList> failedSteps = stepsOf(failed);
    return !failedSteps.isEmpty() && std::ranges::any_of(passedSteps, [&failedSteps](const QStringList &step) {
        return coversStep(step, failedSteps.last());
    });
}

} // namespace daybook::shell

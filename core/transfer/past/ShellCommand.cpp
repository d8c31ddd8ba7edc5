#include "core/transfer/past/ShellCommand.h"

#include "core/transfer/past/Prose.h"

#include <QRegularExpression>

namespace daybook::past {
namespace {

QStringList operandsOf(const QString &command)
{
    QStringList words = command.split(u' ');
    words.removeIf([](const QString &word) { return word.startsWith(u'-') || word.contains(u'=') || word == u"sudo"; });
    return words;
}

} // namespace

ShellCommand ShellCommand::of(const QString &script)
{
    constexpr qsizetype CommandLength = 200;
    static const QRegularExpression setUp(uR"(^(?:cd (?:"[^"]*"|\S+) ?(?:&&|;) ?)+)"_s);
    static const QRegularExpression filters(uR"(( 2>&1)?( ?\|&? ?(?:tail|head|tee|grep|cat)\b.*)?$)"_s);
    static const QRegularExpression lookup(
        uR"(^(?:(?:cat|ls|find|fd|grep|egrep|rg|head|tail|sed|awk|nl|wc|diff|cmp|stat|file|tree|which|type|command|test|\[)"
        R"(|echo|printf|pwd|ps|pgrep|env|printenv|jq|sleep|daybook|git (?:diff|status|log|show|grep|blame|branch))(?: [^&;]*+)?)"
        R"((?:(?:&&|;) ?|$))++$)"_s);
    // Further lines tend to be a file's text.
    const QString line = script.trimmed().section(u'\n', 0, 0);
    ShellCommand command{.text = safeText(line, 4 * CommandLength).simplified().remove(setUp)};
    command.isLookup = command.text.isEmpty() || lookup.match(command.text).hasMatch();
    const QRegularExpressionMatch filtered = filters.match(command.text);
    command.isPiped = filtered.capturedLength(2) > 0;
    command.text = safeText(command.text.left(filtered.capturedStart()), CommandLength);
    return command;
}

ShellCommand ShellCommand::finished(bool isFailure, const QString &output) const
{
    ShellCommand done = *this;
    if (!isLookup && (isFailure || isPiped))
        done.error = isFailure ? failureLine(output) : statedError(output);
    done.hasFailed = isFailure || !done.error.isEmpty();
    return done;
}

bool ShellCommand::isVariantOf(const ShellCommand &other) const
{
    return operandsOf(text) == operandsOf(other.text);
}

} // namespace daybook::past

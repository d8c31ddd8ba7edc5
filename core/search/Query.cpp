#include "core/search/Query.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/search/Marks.h"
#include "core/time/TimeExpression.h"
#include "core/time/TimeText.h"

#include <array>

namespace daybook {
namespace {

struct QueryToken
{
    QStringView prefix; ///< Such as `tag:`, in lower case.
    QString value;
    bool isQuoted = false;
    QString typed;
};

bool isQuote(QChar unit)
{
    return unit == u'"' || unit == u'“' || unit == u'”';
}

QStringView prefixOf(QStringView text)
{
    static constexpr std::array<QStringView, 19> Prefixes{
        u"tag:", u"#",    u"-tag:", u"-#",     u"project:", u"id:",      u"after:",  u"before:",  u"is:", u"-is:",
        u"by:",  u"-by:", u"file:", u"-file:", u"source:",  u"-source:", u"branch:", u"-branch:", u"-"};
    for (const QStringView prefix : Prefixes) {
        if (text.size() <= prefix.size() || !text.startsWith(prefix, Qt::CaseInsensitive))
            continue;
        const QChar next = text[prefix.size()];
        // `--force`, `-1` and `->` are keywords.
        if (prefix == u"-" ? next.isLetter() || isQuote(next) : !next.isSpace())
            return prefix;
    }
    return {};
}

QList<QueryToken> tokensOf(QStringView text)
{
    QList<QueryToken> tokens;
    for (text = text.trimmed(); !text.isEmpty(); text = text.trimmed()) {
        QueryToken token{.prefix = prefixOf(text)};
        token.isQuoted = isQuote(text[token.prefix.size()]) && text.size() > token.prefix.size() + 1;
        const auto start = text.begin() + token.prefix.size() + (token.isQuoted ? 1 : 0);
        auto end = std::find_if(start, text.end(),
                                [&](QChar unit) { return token.isQuoted ? isQuote(unit) : unit.isSpace(); });
        token.value = QStringView(start, end).toString();
        end += token.isQuoted && end != text.end() ? 1 : 0;
        token.typed = QStringView(text.begin(), end).toString();
        text = QStringView(end, text.end());
        tokens.append(token);
    }
    return tokens;
}

std::optional<qint64> wholeNumber(const QString &text)
{
    bool isNumber = false;
    const qint64 number = text.toLongLong(&isNumber);
    return isNumber && text.front().isDigit() ? std::optional(number) : std::nullopt;
}

/// Takes a token that is more than a word into the query. One that makes no sense as such is left for a keyword.
bool takeOperator(Query &query, const QueryToken &token, const Clock &clock)
{
    const QStringView prefix = token.prefix;
    if (prefix == u"project:") {
        query.project = token.value;
        return true;
    }
    if (token.value.trimmed().isEmpty())
        return false;
    if (prefix == u"id:") {
        query.id = wholeNumber(token.value);
        return query.id.has_value();
    }
    if (prefix == u"after:" || prefix == u"before:") {
        const Result<TimeRange> days = parseTimeExpression(token.value, clock);
        if (days)
            query.bounds = query.bounds.intersected(prefix == u"after:" ? TimeRange{.start = days->start}
                                                                        : TimeRange{.end = days->start});
        return days.has_value();
    }
    if (prefix == u"tag:" || prefix == u"#") {
        query.tags.append(token.value);
    } else if (prefix == u"-tag:" || prefix == u"-#") {
        query.excludedTags.append(token.value);
    } else if (prefix == u"-") {
        query.excluded.append(token.value);
    } else if (!prefix.isEmpty()) {
        const bool isNegated = prefix.startsWith(u'-');
        const QString mark = marks::fromFilter(prefix.mid(isNegated ? 1 : 0), token.value);
        if (!mark.isEmpty())
            query.conditions.append({{mark}, isNegated});
        else if (isNegated)
            query.excluded.append(token.typed.mid(1));
        return !mark.isEmpty() || isNegated;
    } else if (token.isQuoted) {
        query.phrases.append(token.value);
    } else {
        return false;
    }
    return true;
}

} // namespace

Result<Query> Query::parse(const QString &text, const Clock &clock)
{
    if (characterCount(text) > limits::QueryCharacters) {
        return Error{ErrorCode::Invalid, tr("The query has %1 characters, and the limit is %2. Use fewer words.")
                                             .arg(grouped(characterCount(text)), grouped(limits::QueryCharacters))};
    }
    Query query;
    for (const QueryToken &token : tokensOf(text)) {
        if (!takeOperator(query, token, clock))
            query.keywords.append(token.typed);
    }
    if (const auto phrase = findTimePhrase(query.keywords, clock)) {
        query.period = phrase->range;
        query.periodWords = query.keywords.mid(phrase->first, phrase->count);
        query.keywords.remove(phrase->first, phrase->count);
    }
    if (query.keywords.size() == 1 && query.keywords.front() == text.trimmed())
        query.leadingId = wholeNumber(query.keywords.front());
    return query;
}

QString Query::reading(const Clock &clock) const
{
    QStringList parts;
    const auto list = [&parts](const QString &label, const QStringList &values) {
        if (!values.isEmpty())
            parts.append(label + u" \""_s + values.join(u"\", \"") + u'"');
    };
    if (id)
        parts.append(tr("entry %1").arg(*id));
    if (leadingId)
        parts.append(tr("entry %1 first").arg(*leadingId));
    list(keywords.size() == 1 ? tr("word") : tr("words"), keywords);
    list(tr("phrase"), phrases);
    list(tr("tag"), tags);
    list(tr("without"), excluded);
    list(tr("without tag"), excludedTags);
    for (const Condition &condition : conditions)
        parts.append((condition.isNegated ? tr("not %1") : u"%1"_s).arg(condition.marks.first()));
    if (project)
        list(tr("project"), {*project});
    if (const TimeRange range = bounds.intersected(period.value_or(TimeRange())); range != TimeRange())
        parts.append(describe(range, clock));
    return parts.isEmpty() ? tr("everything") : printable(parts.join(u"; ").simplified());
}

} // namespace daybook

#include "core/search/Vocabulary.h"

#include "core/base/Folding.h"
#include "core/base/Text.h"
#include "core/search/English.h"

namespace daybook::vocabulary {
namespace {

/// Follows a word twice in its trigrams, so that each of its characters starts one. It is in no word.
constexpr QChar WordEnd = u'¶';
constexpr qsizetype MostForms = 24;
constexpr qsizetype ShortestRelatedStem = 4;
constexpr qsizetype MostRelatives = 12;
constexpr qsizetype ShortestCorrected = 4;
constexpr qsizetype ShortestCorrectedTwice = 8;
constexpr qsizetype MostSpellingCandidates = 1'500;
constexpr qsizetype MostSpellings = 6;

QList<QStringView> trigramsOf(QStringView text)
{
    QVarLengthArray<qsizetype> starts{0};
    for (qsizetype index = 0; index < text.size(); starts.append(index))
        takeCharacter(text, index);
    QList<QStringView> trigrams;
    for (qsizetype first = 0; first + 3 < starts.size(); ++first)
        trigrams.append(text.mid(starts[first], starts[first + 3] - starts[first]));
    return trigrams;
}

/// A query for trigrams that cover `part`. Each costs a seek, so they overlap as little as they can.
QString trigramQuery(const QString &part)
{
    const QList<QStringView> trigrams = trigramsOf(part);
    if (trigrams.isEmpty())
        return u'"' + part + u"\"*"_s;
    QString query = u'"' + trigrams.back().toString() + u'"';
    for (qsizetype index = 0; index < trigrams.size() - 1; index += 3)
        query += u" \""_s + trigrams[index].toString() + u'"';
    return query;
}

} // namespace

QString trigramRow(const QString &word)
{
    const QString padded = word + WordEnd + WordEnd;
    QString row;
    for (const QStringView trigram : trigramsOf(padded))
        row.append(trigram).append(u' ');
    return row;
}

QStringList startingWith(Connection &sql, const QString &start, qsizetype limit)
{
    return sql.column<QString>("SELECT word FROM words WHERE word >= ? AND word < ? || char(0x10ffff) LIMIT ?", start,
                               start, limit);
}

QStringList endingWith(Connection &sql, const QString &end, qsizetype limit)
{
    return containing(sql, end + WordEnd, limit);
}

QStringList containing(Connection &sql, const QString &part, qsizetype limit)
{
    static const std::string block = std::to_string(WordsInBlock);
    static const std::string query =
        "SELECT word FROM (SELECT word FROM words WHERE id > (SELECT max(id) FROM words) / " + block + " * " + block
        + " UNION ALL SELECT word FROM word_trigrams CROSS JOIN words ON words.id = word_trigrams.rowid "
          "WHERE word_trigrams MATCH ?) WHERE instr(word || ?, ?) LIMIT ?";
    return sql.column<QString>(query, trigramQuery(part), QString(WordEnd), part, limit);
}

QStringList formsOf(Connection &sql, const QString &word)
{
    return sql.column<QString>("SELECT word FROM words WHERE stem = ? LIMIT ?", english::stem(word), MostForms);
}

QStringList relativesOf(Connection &sql, const QString &word)
{
    const QString stem = english::stem(word);
    if (stem.size() < ShortestRelatedStem)
        return {};
    return sql.column<QString>(
        "WITH RECURSIVE shorter(stem) AS (SELECT ? UNION ALL SELECT substr(stem, 1, length(stem) - 1) "
        "FROM shorter WHERE length(stem) > ?) "
        "SELECT word FROM (SELECT stem FROM shorter LIMIT -1 OFFSET 1) CROSS JOIN words USING(stem) "
        "UNION ALL SELECT word FROM words WHERE stem > ? AND stem < ? || char(0x10ffff) LIMIT ?",
        stem, ShortestRelatedStem, stem, stem, MostRelatives);
}

QStringList spellingsOf(Connection &sql, const QString &word)
{
    if (word.size() < ShortestCorrected || !std::ranges::all_of(word, [](QChar unit) { return unit.isLetter(); }))
        return {};
    // One slip, a swap across the middle too, leaves either the start or the end whole.
    const qsizetype middle = word.size() / 2;
    const QStringList candidates = startingWith(sql, word.first(middle), MostSpellingCandidates)
                                   + endingWith(sql, word.mid(middle + 1), MostSpellingCandidates);
    QStringList nearest;
    qsizetype best = word.size() >= ShortestCorrectedTwice ? 2 : 1;
    for (const QString &candidate : candidates) {
        if (std::abs(candidate.size() - word.size()) > best || nearest.contains(candidate))
            continue;
        const qsizetype distance = editDistance(word, candidate);
        if (distance < best)
            nearest.clear();
        best = std::min(best, distance);
        if (distance == best)
            nearest.append(candidate);
    }
    return nearest.mid(0, MostSpellings);
}

} // namespace daybook::vocabulary

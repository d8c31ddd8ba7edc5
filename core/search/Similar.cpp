#include "core/search/Similar.h"

#include "core/base/Names.h"
#include "core/records/Counts.h"
#include "core/records/Listing.h"
#include "core/records/Succession.h"
#include "core/search/English.h"
#include "core/search/IndexQuery.h"
#include "core/search/Terms.h"

#include <QSet>

#include <cmath>
#include <map>

namespace daybook {
namespace {

/// The share of their words that an entry and its near copy have in common.
constexpr double SimilarShare = 0.7;
constexpr qsizetype FewestWords = 3;
constexpr qsizetype ProbedWords = 7;
constexpr qsizetype ProbedTitleWords = 5;
constexpr qint64 KeysOfWord = 64;
constexpr qsizetype MostLikeKeys = 20;
constexpr qsizetype MostCompared = 6;
constexpr qsizetype MostOnSubject = 3;
/// Of a long text, the start says what it is about.
constexpr qsizetype SubjectCharacters = 20'000;

/// They say what was done, and not to what.
bool isWorkWord(const QString &word)
{
    static const QSet<QString> words = [] {
        const QStringList all =
            u"add added adding adopt adopted back bug change changed choose chose decide decided decision done fix "
            "fixed fixing implement implemented instead issue longer make made move moved moving new now old remove "
            "removed replace replaced set switch switched switching update updated use used uses using work"_s.split(
                u' ');
        return QSet<QString>(all.cbegin(), all.cend());
    }();
    return words.contains(word);
}

/// The telling words of an entry.
struct EntryWords
{
    QSet<QString> inTitle;
    QSet<QString> all;
    QSet<QString> names; ///< Written with a capital inside a sentence, as `Redis` is.

    explicit EntryWords(const Content &entry)
    {
        take(entry.title);
        inTitle = all;
        take(QStringView(entry.body).left(SubjectCharacters));
    }

    void take(QStringView text)
    {
        forEachTerm(text, [&](const Term &term) {
            if ((term.type != Term::Type::Word && term.type != Term::Type::Pair) || english::isStopWord(term.text))
                return;
            const QString &word = *all.insert(term.text.toString());
            if (term.start > 1 && text[term.start].isUpper() && text[term.start - 2].isLetterOrNumber())
                names.insert(word);
        });
    }

    /// Those of the title, then of the text. Names and long words tend to be the rarest.
    QStringList worthProbing() const
    {
        const auto best = [this](const QSet<QString> &words, qsizetype count) {
            QStringList sorted = words.values();
            sorted.removeIf([](const QString &word) { return word.size() < 2 || isWorkWord(word); });
            const auto end = sorted.begin() + std::min(count, sorted.size());
            std::ranges::partial_sort(sorted, end, {}, [this](const QString &word) {
                return std::tuple(!names.contains(word), -word.size(), word);
            });
            return QStringList(sorted.begin(), end);
        };
        const QStringList ofTitle = best(inTitle, ProbedTitleWords);
        return ofTitle + best(all - inTitle, ProbedWords - ofTitle.size());
    }

    double shareInCommon(const EntryWords &other) const
    {
        const auto common =
            std::ranges::count_if(other.all, [this](const QString &word) { return all.contains(word); });
        return double(common) / double(std::max<qsizetype>(1, all.size() + other.all.size() - common));
    }
};

/// What the index says of an entry's words.
struct WordProbe
{
    QHash<QString, double> rarities; ///< 1 for a word that few entries have, and less for a common one.
    QList<SortKey> keys;             ///< Of the entries that have the most of them, the best first.

    WordProbe(Connection &sql, const EntryWords &words)
    {
        const double entries = double(counts::ofKind(sql, Caller::window(), Kind::Entry)) + KeysOfWord;
        const double few = std::max(4.0, entries / 2'000);
        const QStringList probed = words.worthProbing();
        const QList<QList<SortKey>> holders = IndexQuery::keysOfEach(sql, probed, keysOf(Kind::Entry), KeysOfWord);
        std::vector<std::pair<double, SortKey>> promises; // By key, the newest first.
        promises.reserve(size_t(probed.size() * KeysOfWord));
        for (qsizetype index = 0; index < probed.size(); ++index) {
            const QList<SortKey> &found = holders[index];
            // With more than were read, it is taken to be halfway to everywhere.
            const double count = found.size() < KeysOfWord ? double(found.size()) : std::sqrt(KeysOfWord * entries);
            const double rarity = std::log(entries / std::max(count, few)) / std::log(entries / few);
            rarities.insert(probed[index], rarity);
            const double promise = (words.inTitle.contains(probed[index]) ? 2 : 1) * (rarity + 0.01);
            for (const SortKey key : found)
                promises.emplace_back(promise, key);
            std::ranges::inplace_merge(promises, promises.end() - found.size(), std::greater(),
                                       &std::pair<double, SortKey>::second);
        }
        QList<std::pair<double, SortKey>> ordered;
        ordered.reserve(std::ssize(promises));
        for (const auto &[promise, key] : promises) {
            if (ordered.isEmpty() || ordered.last().second != key)
                ordered.append({0, key});
            ordered.last().first += promise;
        }
        const auto end = ordered.begin() + std::min(MostLikeKeys, ordered.size());
        std::ranges::partial_sort(ordered, end, std::greater());
        std::transform(ordered.begin(), end, std::back_inserter(keys), [](const auto &each) { return each.second; });
    }

    /// From 1 on they look like one subject: a rare word in both titles, or two that are each in one.
    double likeness(const EntryWords &own, const EntryWords &other) const
    {
        double sum = 0;
        for (const auto &[word, rarity] : rarities.asKeyValueRange()) {
            const int titles = int(own.inTitle.contains(word)) + int(other.inTitle.contains(word));
            const bool isName = own.names.contains(word) || other.names.contains(word);
            if (other.all.contains(word))
                sum += rarity * (titles == 2 ? 1 : titles == 1 ? 0.6 : 0.2) * (isName ? 1.7 : 1);
        }
        return sum;
    }
};

} // namespace

LikeEntries findLikeEntries(Connection &sql, const Caller &caller, const Content &entry)
{
    const EntryWords words(entry);
    const WordProbe probe(sql, words);
    if (probe.keys.isEmpty())
        return {};
    // The very best is read wherever it is, since a near copy may be in any project.
    QList<Record> compared = listing::firstInProject(sql, caller, probe.keys, entry.project,
                                                     probe.keys.size() > MostCompared ? 1 : MostCompared, MostCompared);
    std::ranges::sort(compared, {}, &Record::key);

    LikeEntries like;
    double bestShare = SimilarShare;
    std::multimap<std::pair<double, SortKey>, Record, std::greater<>> onSubject;
    for (const Record &other : std::as_const(compared)) {
        if (!other.isLive() || entry.replaces.contains(other.uid))
            continue;
        const EntryWords others(other);
        if (const double share = words.shareInCommon(others); share >= bestShare && words.all.size() >= FewestWords) {
            bestShare = share;
            like.nearCopy = other;
        }
        const double likeness = probe.likeness(words, others);
        if (likeness < 1 || !isSameProject(other.project, entry.project))
            continue;
        Record current = succession::currentOf(sql, caller, other);
        if (current.source.isEmpty() && !entry.replaces.contains(current.uid))
            onSubject.emplace(std::pair(likeness, current.key), std::move(current));
    }
    for (const auto &[rank, other] : onSubject) {
        if (like.sameSubject.size() < MostOnSubject && std::ranges::count(like.sameSubject, other.id, &Record::id) == 0)
            like.sameSubject.append(other);
    }
    return like;
}

} // namespace daybook

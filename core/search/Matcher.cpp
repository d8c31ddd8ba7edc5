#include "core/search/Matcher.h"

#include "core/base/Folding.h"
#include "core/base/Names.h"
#include "core/records/FieldText.h"
#include "core/records/Succession.h"
#include "core/search/Marks.h"
#include "core/search/Terms.h"
#include "core/search/Vocabulary.h"

namespace daybook {
namespace {

/// A few pieces narrow a long phrase as well as all of them would.
constexpr int MostPieces = 12;

QStringList tagKeys(const QStringList &tags)
{
    QStringList keys;
    for (const QString &tag : tags)
        keys.append(tagKey(tag));
    return keys;
}

bool isOneWord(const QString &text)
{
    return std::ranges::all_of(text, [](QChar unit) { return unit.isLetter(); });
}

bool hasWord(const Record &record, const QStringList &words)
{
    bool found = false;
    forEachTermOf(record, [&](const Term &term) { found = found || words.contains(term.text); });
    return found;
}

} // namespace

Matcher::Matcher(Connection &sql, Caller caller, const Query &query, const EntryFilter &filter)
    : m_sql(sql),
      m_caller(std::move(caller)),
      m_excludedTags(tagKeys(query.excludedTags)),
      m_conditions(query.conditions),
      m_id(query.id),
      m_range(filter.range.intersected(query.bounds).intersected(query.period.value_or(TimeRange())))
{
    for (const QString &keyword : query.keywords) {
        Wanted wanted{{folded(keyword)}};
        if (const QStringList parts = identifierParts(keyword); !parts.isEmpty()) {
            for (const QStringView joint : {u"", u"_", u"-", u" "})
                wanted.spellings.append(parts.join(joint));
            wanted.spellings.removeDuplicates();
        }
        if (isOneWord(wanted.spellings.front()))
            wanted.forms = vocabulary::formsOf(sql, wanted.spellings.front());
        m_wanted.append(wanted);
    }
    for (const QString &phrase : query.phrases)
        m_wanted.append({{folded(phrase)}});
    for (const QString &word : query.excluded)
        m_excluded.append(folded(word));

    for (const QString &tag : tagKeys(query.tags)) {
        if (std::ranges::all_of(tag, [](QChar unit) { return unit.isDigit(); }))
            m_numberTags.append(tag);
        else
            m_tagChoices.append({tag});
    }
    if (filter.anyTag && !filter.tags.isEmpty()) {
        m_tagChoices.append(tagKeys(filter.tags));
    } else {
        for (const QString &tag : tagKeys(filter.tags))
            m_tagChoices.append({tag});
    }
    for (const auto &project : {query.project, filter.project}) {
        if (project)
            m_projects.append(*project);
    }
}

Matcher::Candidates Matcher::candidates(qsizetype breadth) const
{
    Candidates all;
    for (const Wanted &wanted : m_wanted) {
        IndexQuery any = IndexQuery::nothing();
        for (const QString &spelling : wanted.spellings)
            any |= holding(spelling, breadth, all.couldBeNarrower);
        for (const QString &form : wanted.forms) {
            if (!form.contains(wanted.spellings.front()))
                any |= IndexQuery::term(form);
        }
        all.query &= any;
        if (all.query.isNothing())
            return {all.query};
    }
    for (const QString &tag : m_numberTags)
        all.query &= holding(u'#' + tag, breadth, all.couldBeNarrower) |= IndexQuery::term(tagTerm(tag));
    for (const QStringList &choices : m_tagChoices) {
        IndexQuery any = IndexQuery::nothing();
        for (const QString &tag : choices)
            any |= IndexQuery::term(tagTerm(tag));
        all.query &= any;
    }
    for (const QString &project : m_projects)
        all.query &= IndexQuery::term(projectTerm(project));

    QStringList unwanted;
    for (const auto &[anyOf, isNegated] : m_conditions) {
        QStringList terms;
        std::ranges::transform(anyOf, std::back_inserter(terms), markTerm);
        if (anyOf.first() == marks::Replaced)
            all.query &= isNegated ? IndexQuery::everything() : IndexQuery::maybeReplaced();
        else if (isNegated)
            unwanted += terms;
        else
            all.query &= IndexQuery::anyTerm(terms);
    }
    all.onlyLeavesOut = all.query.isEverything() && !unwanted.isEmpty();
    all.query.exclude(unwanted);
    return all;
}

IndexQuery Matcher::holding(const QString &spelling, qsizetype breadth, bool &couldBeNarrower) const
{
    IndexQuery all;
    int pieces = 0;
    forEachTerm(spelling, [&](const Term &term) {
        // A pair implies its characters, and a part its word.
        const bool isImplied =
            term.type == Term::Type::Part
            || (term.type == Term::Type::Character && term.text.size() < spelling.size() && term.start > 0);
        if (isImplied || all.isNothing() || ++pieces > MostPieces)
            return;
        // A word at an end of the spelling may go on in the text, and a very long one is indexed in parts.
        const bool isLong = term.end - term.start > LongestTerm / 2;
        const bool startsWord = term.start > 0 && !isLong;
        const bool endsWord = term.end < spelling.size() && !isLong;
        if (term.type != Term::Type::Word || (startsWord && endsWord)) {
            all &= IndexQuery::term(term.text);
            return;
        }
        QString piece = term.text.left(LongestTerm / 2).toString();
        piece.chop(piece.back().isHighSurrogate() ? 1 : 0);
        const auto widen = startsWord ? vocabulary::startingWith
                           : endsWord ? vocabulary::endingWith
                                      : vocabulary::containing;
        if (const QStringList words = widen(m_sql, piece, breadth + 1); words.size() <= breadth)
            all &= IndexQuery::anyTerm(words);
        else
            couldBeNarrower = true;
    });
    return all;
}

bool Matcher::accepts(const Record &record) const
{
    const auto isItsProject = [&record](const QString &project) { return isSameProject(project, record.project); };
    return m_caller.sees(record) && m_range.contains(record.createdAt) && m_id.value_or(record.number) == record.number
           && std::ranges::all_of(m_projects, isItsProject) && acceptsTags(record) && acceptsText(record)
           && meetsConditions(record);
}

bool Matcher::meetsConditions(const Record &record) const
{
    const QStringList own = m_conditions.isEmpty() ? QStringList() : marks::of(record);
    return std::ranges::all_of(m_conditions, [&](const Query::Condition &condition) {
        const bool holds = condition.marks.first() == marks::Replaced
                               ? succession::isReplaced(m_sql, m_caller, record)
                               : std::ranges::find_first_of(own, condition.marks) != own.end();
        return holds != condition.isNegated;
    });
}

bool Matcher::acceptsTags(const Record &record) const
{
    if (m_tagChoices.isEmpty() && m_excludedTags.isEmpty())
        return true;
    const auto hasAny = [own = tagKeys(record.tags)](const QStringList &tags) {
        return std::ranges::find_first_of(own, tags) != own.end();
    };
    return !hasAny(m_excludedTags) && std::ranges::all_of(m_tagChoices, hasAny);
}

bool Matcher::acceptsText(const Record &record) const
{
    if (m_wanted.isEmpty() && m_excluded.isEmpty() && m_numberTags.isEmpty())
        return true;
    // Folding turns line feeds into spaces, so nothing can match across these.
    QString text;
    text.reserve(record.title.size() + record.body.size() + 128);
    forEachSearchedText(record, [&text](const QString &part) { text.append(folded(part)).append(u'\n'); });
    const auto holds = [&text](const QString &needle) { return text.contains(needle); };
    const auto meets = [&](const Wanted &wanted) {
        return std::ranges::any_of(wanted.spellings, holds)
               || (std::ranges::any_of(wanted.forms, holds) && hasWord(record, wanted.forms));
    };
    const auto hasNumber = [&](const QString &tag) { return holds(u'#' + tag) || tagKeys(record.tags).contains(tag); };
    return std::ranges::none_of(m_excluded, holds) && std::ranges::all_of(m_wanted, meets)
           && std::ranges::all_of(m_numberTags, hasNumber);
}

QStringList Matcher::needles() const
{
    QStringList all;
    for (const Wanted &wanted : m_wanted)
        all += wanted.spellings + wanted.forms;
    for (const QString &tag : m_numberTags)
        all.append(u'#' + tag);
    all.removeDuplicates();
    return all;
}

} // namespace daybook

#include "core/records/RecordTable.h"
#include "core/search/HintList.h"
#include "core/search/Hints.h"
#include "core/search/IndexQuery.h"
#include "core/search/Marks.h"
#include "core/search/Terms.h"

#include <QRegularExpression>

namespace daybook {
namespace {

constexpr qint64 MostReadOfOrigin = 40;
constexpr auto AutoCaptureTag = u"auto-capture";
constexpr qsizetype MostFormerPaths = 8;
/// A record with more files than this is about a piece of work, and not about any one of them.
constexpr qsizetype MostFilesOfSubject = 8;

IndexQuery namingPath(const QString &path)
{
    IndexQuery all;
    forEachTerm(path, [&all](const Term &term) {
        if (term.type == Term::Type::Word || term.type == Term::Type::Pair)
            all &= IndexQuery::term(term.text);
    });
    return all.isEverything() ? IndexQuery::nothing() : all;
}

/// Each origin has its own share, so that a file's many commits and captures cannot crowd out a decision.
QList<SortKey> keysWorthReading(Connection &sql, const IndexQuery &tied)
{
    const KeyRange all{keysOf(Kind::Entry).first, keysOf(Kind::Note).last};
    if (tied.keys(sql, all, 1).isEmpty())
        return {};
    const QStringList automatic{markTerm(marks::Imported), tagTerm(AutoCaptureTag)};
    const QStringList vouchedFor{markTerm(u"is:pinned"_s), markTerm(u"is:confirmed"_s)};
    return IndexQuery(tied).exclude(automatic).keys(sql, all, MostReadOfOrigin)
           + (IndexQuery(tied) &= IndexQuery::anyTerm(vouchedFor)).keys(sql, all, MostReadOfOrigin)
           + (IndexQuery(tied) &= IndexQuery::anyTerm(automatic))
                 .exclude({markTerm(u"source:git"_s)})
                 .keys(sql, all, MostReadOfOrigin);
}

/// Where `text` names that path, and not a longer one. An absolute path may end in it.
qsizetype mentionOf(const QString &path, QString text)
{
    text.replace(u'\\', u'/');
    const auto isOfName = [](QChar unit) {
        return unit.unicode() < 0x80 && (unit.isLetterOrNumber() || unit == u'_' || unit == u'-');
    };
    const auto isOfPath = [&](QChar unit) { return isOfName(unit) || QStringView(u"/.~").contains(unit); };
    for (qsizetype at = text.indexOf(path); at >= 0; at = text.indexOf(path, at + 1)) {
        qsizetype start = at;
        while (start > 0 && isOfPath(text[start - 1]))
            --start;
        const QStringView before = QStringView(text).mid(start, at - start);
        const bool isAbsolute = before.endsWith(u'/') && (before.startsWith(u'/') || before.startsWith(u"~/"));
        QStringView after = QStringView(text).mid(at + path.size());
        after = after.startsWith(u'.') ? after.mid(1) : after;
        if ((before.isEmpty() || before == u"./" || (isAbsolute && path.contains(u'/')))
            && (after.isEmpty() || !(isOfName(after.front()) || after.front() == u'/')))
            return at;
    }
    return -1;
}

/// It says outright that it is a decision or a warning.
qsizetype decisionIn(const QString &text)
{
    static const QRegularExpression sign(
        uR"(\b(?:decision|decided|chose|gotcha|pitfall|beware|caution|caveat|warning(?=:|$)|must (?:not|never|stay))"
        uR"(|on purpose|deliberate|intentional|(?:do not|don['’]t|never) (?:edit|change|touch|remove|reorder|call|use)))"
        uR"(|决定|決定|注意|警告|禁止|切勿|方針)"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    return text.indexOf(sign);
}

/// It gives a rule or a reason.
qsizetype adviceIn(const QString &text)
{
    static const QRegularExpression sign(
        uR"(\b(?:must|never|always|do not|don['’]t|should|avoid|keep|careful|because|instead|otherwise|rather than|only)"
        uR"(|needs?|requires?|rel(?:y|ies) on|depends on|assumes?|breaks?|cannot|can['’]t|generated|why|important|note)\b)"
        uR"(|不要|不能|不可|必须|必須|因为|否则|务必|必ず|ないこと|ないで|てはいけ|てはなら|ため|べき|理由)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return text.indexOf(sign);
}

struct FileTie
{
    const Record *record = nullptr;
    double worth = 0; ///< None if it only touched the file.
    qsizetype offset = 0;
};

FileTie tieOf(const Record &record, const QStringList &paths)
{
    bool isListed = false;
    bool isInTitle = false;
    qsizetype mention = -1;
    for (const QString &path : paths) {
        isListed = isListed || record.files.contains(path);
        isInTitle = isInTitle || mentionOf(path, record.title) >= 0;
        mention = mention < 0 ? mentionOf(path, record.body) : mention;
    }
    const bool isVouchedFor = record.isPinned || record.isConfirmed;
    if ((!isListed && !isInTitle && mention < 0) || (record.source == u"git" && !isVouchedFor))
        return {};

    // Of a record that only mentions the file, what counts is what it says there.
    constexpr qsizetype Reach = 300;
    const bool isSubject = isInTitle || (isListed && record.files.size() <= MostFilesOfSubject);
    const qsizetype from = isSubject || mention < 0 ? 0 : std::max<qsizetype>(0, mention - Reach);
    const QString text = record.body.mid(from, isSubject || mention < 0 ? -1 : 2 * Reach);
    const QString heading = record.title + u'\n' + record.tags.join(u'\n');
    const qsizetype decision = decisionIn(text);
    const bool isDecision = decision >= 0 || decisionIn(heading) >= 0;
    const bool isAutomatic = !record.source.isEmpty() || record.tags.contains(AutoCaptureTag);
    const bool isAdvice = !isAutomatic && (adviceIn(text) >= 0 || adviceIn(heading) >= 0);
    const bool isKept = record.kind == Kind::Memory || record.status == OpenStatus;
    if (!isVouchedFor && !isDecision && !isAdvice && !isKept && (isAutomatic || !isListed || !isSubject))
        return {};
    const int worth = 1 + (isVouchedFor ? 4 : 0) + (isDecision ? 2 : 0) + (isAdvice || isKept ? 1 : 0)
                      + (isAutomatic ? 0 : 2) + (isSubject ? 1 : 0);
    return {&record, double(worth), decision >= 0 ? from + decision : std::max<qsizetype>(0, mention)};
}

} // namespace

Result<QList<Hit>> Hints::forFile(const HintRequest &request) const
{
    QStringList paths = QStringList{request.text} + request.formerPaths.mid(0, MostFormerPaths);
    paths.removeIf([](const QString &path) { return path.isEmpty() || path.size() > limits::NameCharacters; });
    for (QString &path : paths)
        path = path.normalized(QString::NormalizationForm_C);
    IndexQuery tied = IndexQuery::nothing();
    for (const QString &path : std::as_const(paths))
        tied |= namingPath(path) |= IndexQuery::term(markTerm(marks::fromFilter(u"file:", path)));
    tied &= IndexQuery::term(projectTerm(request.project)) |= IndexQuery::term(projectTerm({}));

    return m_store.read([&](Connection &sql) -> Result<QList<Hit>> {
        const QList<SortKey> keys = keysWorthReading(sql, tied);
        if (keys.isEmpty())
            return {};

        HintList list(sql, m_caller, request);
        const QList<Record> found = records::byKeys(sql, keys);
        QList<FileTie> ties;
        for (const Record &record : found) {
            if (!record.isLive() || !m_caller.sees(record))
                continue;
            if (const FileTie tie = tieOf(record, paths); tie.worth > 0 && !list.isForeign(record))
                ties.append(tie);
        }
        std::ranges::sort(ties, std::greater(),
                          [](const FileTie &tie) { return std::pair(tie.worth, tie.record->createdAt); });
        for (const FileTie &tie : std::as_const(ties))
            list.offer(*tie.record, tie.offset);
        return list.hits();
    });
}

} // namespace daybook

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/records/Identity.h"
#include "core/transfer/readers/Formats.h"
#include "core/transfer/text/DateSpelling.h"
#include "core/transfer/text/FrontMatter.h"
#include "core/transfer/text/JsonFields.h"

#include <QRegularExpression>

namespace daybook::transfer {
namespace {

/// Dates the entry, and keys it by the time on the wall, so that it is known again in any time zone.
/// Returns why it cannot be imported, or empty text.
QString finishJrnlEntry(Incoming &entry, const QString &date, const QTimeZone &zone,
                        std::optional<DateOrder> order = {})
{
    const std::optional<Instant> onTheWall = readDate(date, QTimeZone::utc(), order).time;
    if (!onTheWall)
        return whyNoDate(date);
    entry.setDate(readDate(date, zone, order).time);
    Content &content = entry.content;
    content.title = content.title.trimmed();
    static const QRegularExpression blankLines(uR"(\A\s*\n)"_s);
    content.body.remove(blankLines);
    while (!content.body.isEmpty() && content.body.back().isSpace())
        content.body.chop(1);
    entry.fitTitle();

    const qint64 minute = std::chrono::floor<std::chrono::minutes>(*onTheWall).time_since_epoch().count();
    entry.uid = derivedUid({u"jrnl"_s, QString::number(minute), content.title, content.body});
    entry.mayHaveTwins = true;
    entry.given = {};
    return {};
}

bool isJrnlJson(const Source &source)
{
    return source.hasMember("entries") && !source.hasMember("format") && !source.hasMember("notes");
}

Result<> readJrnlJson(Source &source, RecordSink &sink)
{
    const QTimeZone zone = source.clock.zone();
    return readJsonLists(*source.text, {"entries"}, [&](const JsonItem &item) {
        JsonFields fields(item.value);
        Incoming entry{.where = item.where,
                       .content = {.title = fields.text("title"),
                                   .body = fields.text("body"),
                                   .tags = fields.tags("tags"),
                                   .isPinned = fields.flag("starred")}};
        static const QRegularExpression symbol(uR"(^\s*[@#])"_s);
        entry.content.tags.replaceInStrings(symbol, {});
        const QString date = QString(fields.text("date") + u' ' + fields.text("time")).trimmed();
        const QString fault = fields.fault().isEmpty() ? finishJrnlEntry(entry, date, zone) : fields.fault();
        sink.addUnless(fault, std::move(entry));
    });
}

struct JrnlHeading
{
    QString date;
    QString title;
    bool isStarred = false;
};

/// jrnl 1.x wrote no brackets around the time.
enum class JrnlStyle { Bracketed, Old };

/// Its time format is a setting, and it takes any date in brackets for the start of an entry. So does this, and also
/// what is clearly meant as one, so that a slip in it does not put one entry into another.
std::optional<JrnlHeading> jrnlHeading(const QString &line, JrnlStyle style)
{
    static const QRegularExpression bracketed(
        uR"(^\[([^\[\]]{6,60})\](?:(?<=:\d\d\]|[AP]M\])|(?!\S))(.*?)(\s\*)?\s*$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression old(uR"(^(\S.{5,40}?\d:\d\d(?::\d\d)?(?: ?[AP]M)?)(?: (.*?))??(\s\*)?\s*$)"_s,
                                        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression meant(uR"(^\d{4}[-/]\d\d?(?:[-/]\d\d?\b|[ T]\d\d?:\d\d))"_s);
    static const QRegularExpression number(uR"(^[\d.]{0,7}$|^\d+$|^\d+(\.\d\d?){2}$)"_s);
    const bool isBracketed = style == JrnlStyle::Bracketed;
    if (line.startsWith(u'[') != isBracketed)
        return std::nullopt;
    const QRegularExpressionMatch match = (isBracketed ? bracketed : old).match(line);
    const QString date = match.captured(1).trimmed();
    if (!match.hasMatch())
        return std::nullopt;
    if (!isBracketed || !date.contains(meant)) {
        const SpelledDate spelled = date.contains(number) ? SpelledDate() : readDate(date, QTimeZone::utc());
        if (!spelled.time && !spelled.isUnclear)
            return std::nullopt;
    }
    return JrnlHeading{date, match.captured(2), match.hasCaptured(3)};
}

template <JrnlStyle Style>
bool isJrnlText(const Source &source)
{
    if (!source.text)
        return false;
    const std::string_view head = source.text->head();
    const std::optional<JrnlHeading> first =
        jrnlHeading(fromUtf8(head.substr(0, std::min<size_t>(head.find_first_of("\r\n"), 200))), Style);
    // A note may well start with its date.
    return first && (!isMarkdownName(source.path) || (Style == JrnlStyle::Bracketed && first->date.contains(u':')));
}

/// Those past the limits stay in the text, where search finds them.
QStringList jrnlTags(const QString &text)
{
    static const QRegularExpression tag(uR"((?<!\S)[@#](\w[-+#/\w]*))"_s,
                                        QRegularExpression::UseUnicodePropertiesOption);
    QStringList tags;
    for (const QRegularExpressionMatch &match : tag.globalMatch(text)) {
        const QString name = match.captured(1);
        if (name.size() <= limits::TagCharacters && tags.size() < limits::TagsPerRecord && !tags.contains(name))
            tags << name;
    }
    return tags;
}

/// Calls `visit` with each line, the heading that it is if any, and whether its bytes are sound.
template <typename Visitor>
void forEachJrnlLine(TextFile &text, JrnlStyle style, const Visitor &visit)
{
    std::string bytes;
    bool hasBegun = false;
    text.rewind();
    for (qint64 number = 1; text.readLine(bytes); ++number) {
        const std::optional<QString> decoded = decodeUtf8(bytes);
        const QString line = decoded ? *decoded : QString::fromStdString(bytes);
        // Only the first heading can be indented: later on, that is how a body quotes one.
        const std::optional<JrnlHeading> heading = jrnlHeading(hasBegun ? line : line.trimmed(), style);
        hasBegun |= heading.has_value();
        visit(number, line, heading, decoded.has_value());
    }
}

template <JrnlStyle Style>
Result<> readJrnlText(Source &source, RecordSink &sink)
{
    using Heading = std::optional<JrnlHeading>;
    DateOrderSurvey survey;
    forEachJrnlLine(*source.text, Style, [&](qint64 number, const QString &, const Heading &heading, bool) {
        if (heading)
            survey.add(heading->date, number);
    });
    const Result<std::optional<DateOrder>> order = survey.settle(source.options);
    RETURN_IF_FAILED(order);

    const QTimeZone zone = source.clock.zone();
    const QString where = tr("line %1");
    std::optional<Incoming> entry;
    QString date;
    bool isDamaged = false;
    QStringList withoutDay;
    const auto deliver = [&] {
        if (!entry)
            return;
        static const QRegularExpression month(uR"(^\d{4}[-/]\d\d?(?=[ T]\d))"_s);
        if (const qsizetype end = month.match(date).capturedEnd(); end > 0) {
            date.insert(end, u"-01"_s);
            withoutDay << entry->where;
        }
        entry->content.tags = jrnlTags(entry->content.title + u'\n' + entry->content.body);
        const QString fault = isDamaged ? notUtf8Reason() : finishJrnlEntry(*entry, date, zone, *order);
        sink.addUnless(fault, std::move(*entry));
    };
    forEachJrnlLine(*source.text, Style, [&](qint64 number, const QString &line, const Heading &heading, bool isSound) {
        if (heading) {
            deliver();
            entry = Incoming{.where = where.arg(number),
                             .content = {.title = heading->title, .isPinned = heading->isStarred}};
            date = heading->date;
            isDamaged = false;
        } else if (entry) {
            entry->content.body += line + u'\n';
        }
        isDamaged |= !isSound;
    });
    deliver();
    if (!withoutDay.isEmpty())
        sink.remark(tr("Dated the first of their month, since they name no day: %1.")
                        .arg(oneLine(withoutDay.join(u", "_s), 300)));
    return {};
}

} // namespace

const Reader jrnlJsonReader{"jrnl", isJrnlJson, readJrnlJson};
const Reader jrnlTextReader{"jrnl", isJrnlText<JrnlStyle::Bracketed>, readJrnlText<JrnlStyle::Bracketed>};
const Reader jrnlOldTextReader{"jrnl", isJrnlText<JrnlStyle::Old>, readJrnlText<JrnlStyle::Old>};

} // namespace daybook::transfer

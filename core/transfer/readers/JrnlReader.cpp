#include "core/base/Limits.h"
#include "core/records/Identity.h"
#include "core/transfer/readers/Formats.h"
#include "core/transfer/text/DateSpelling.h"
#include "core/transfer/text/JsonFields.h"

#include <QRegularExpression>

namespace daybook::transfer {
namespace {

/// Dates the entry, and keys it by the time on the wall, so that it is known again in any time zone.
/// Returns why it cannot be imported, or empty text.
QString finishJrnlEntry(Incoming &entry, const QString &date, const QTimeZone &zone)
{
    const std::optional<Instant> onTheWall = readDate(date, QTimeZone::utc()).time;
    if (!onTheWall)
        return whyNoDate(date);
    entry.setDate(readDate(date, zone).time);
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

QRegularExpressionMatch matchJrnlHeading(const QString &line)
{
    static const QRegularExpression heading(
        uR"(^\[((?:\d{4}[-/]\d\d?[-/]\d\d?|\d\d?\.\d\d?\.\d{4})[ T]\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?) ?\](.*?)(\s\*)?\s*$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return heading.match(line);
}

bool isJrnlText(const Source &source)
{
    if (!source.text)
        return false;
    const std::string_view start = source.text->head().substr(0, 40);
    return matchJrnlHeading(QString::fromUtf8(start.data(), start.size()).replace(u'\r', u' ').replace(u'\n', u' '))
        .hasMatch();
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

Result<> readJrnlText(Source &source, RecordSink &sink)
{
    const QTimeZone zone = source.clock.zone();
    const QString where = tr("line %1");
    std::optional<Incoming> entry;
    QString date;
    bool isDamaged = false;
    const auto deliver = [&] {
        if (!entry)
            return;
        entry->content.tags = jrnlTags(entry->content.title + u'\n' + entry->content.body);
        const QString fault = isDamaged ? notUtf8Reason() : finishJrnlEntry(*entry, date, zone);
        sink.addUnless(fault, std::move(*entry));
    };

    std::string bytes;
    source.text->rewind();
    for (qint64 number = 1; source.text->readLine(bytes); ++number) {
        const std::optional<QString> decoded = decodeUtf8(bytes);
        const QString line = decoded ? *decoded : QString::fromStdString(bytes);
        // Only the first heading can be indented: later on, that is how a body quotes one.
        const QString candidate = entry ? line : line.trimmed();
        if (const auto heading = candidate.startsWith(u'[') ? matchJrnlHeading(candidate) : QRegularExpressionMatch();
            heading.hasMatch()) {
            deliver();
            entry = Incoming{.where = where.arg(number),
                             .content = {.title = heading.captured(2), .isPinned = heading.hasCaptured(3)}};
            date = heading.captured(1);
            isDamaged = false;
        } else if (entry) {
            entry->content.body += line + u'\n';
        }
        isDamaged |= !decoded;
    }
    deliver();
    return {};
}

} // namespace

const Reader jrnlJsonReader{"jrnl", isJrnlJson, readJrnlJson};
const Reader jrnlTextReader{"jrnl", isJrnlText, readJrnlText};

} // namespace daybook::transfer

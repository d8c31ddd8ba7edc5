#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/records/Identity.h"
#include "core/transfer/readers/Formats.h"
#include "core/transfer/text/Archive.h"
#include "core/transfer/text/JsonFields.h"

#include <QDir>
#include <QRegularExpression>

namespace daybook::transfer {
namespace {

bool isDayOneText(const TextFile &text, const JsonOutline &outline)
{
    return findMember(outline.members, "entries") && !findMember(outline.members, "format")
           && (findMember(outline.members, "metadata") || text.head().find("\"creationDate\"") != std::string::npos);
}

/// Day One puts a backslash before every mark that Markdown could use, even a full stop, but not in code.
QString withoutDayOneEscapes(const QString &text)
{
    static const QRegularExpression escape(uR"((?s)(```.*?```|`[^`\n]*`)|\\([-.!+(){}\[\]#|>_*~=\\`]))"_s);
    QString plain;
    qsizetype start = 0;
    for (const QRegularExpressionMatch &match : escape.globalMatch(text)) {
        plain += text.sliced(start, match.capturedStart() - start) + match.captured(1) + match.captured(2);
        start = match.capturedEnd();
    }
    return plain + text.sliced(start);
}

class DayOneJournals
{
public:
    DayOneJournals(const Source &source, RecordSink &sink) : m_source(source), m_sink(sink) {}

    /// `name` is that of one journal among several.
    Result<> read(TextFile &text, const QString &name = {})
    {
        ++m_journals;
        return readJsonLists(text, {"entries"}, [&](const JsonItem &item) {
            JsonFields fields(item.value);
            Incoming entry = entryOf(fields);
            entry.where = name.isEmpty() ? item.where : name + u", "_s + item.where;
            m_sink.addUnless(fields.fault(), std::move(entry));
        });
    }

    Result<> readIfJournal(const QString &name, QIODevice &content)
    {
        TextFile text(content, m_source.options.task);
        if (!text.open(m_source.options.encoding) || !isDayOneText(text, outlineJson(text)))
            return {};
        const Result<> outcome = read(text, name);
        return outcome ? outcome : Error{outcome.error().code, oneLine(name, 200) + u": "_s + outcome.error().message};
    }

    Result<> finish() const
    {
        if (m_journals == 0)
            return Error{ErrorCode::Invalid, archiveAdvice()};
        if (m_attachments > 0)
            m_sink.remark(tr("Photos, videos, recordings and PDFs were left out (%1).").arg(m_attachments));
        return {};
    }

private:
    Incoming entryOf(JsonFields &fields)
    {
        const QTimeZone utc = QTimeZone::utc();
        Incoming entry{.content = {.updatedAt = fields.time("modifiedDate", utc),
                                   .tags = fields.tags("tags"),
                                   .isPinned = fields.flag("isPinned")},
                       .given = Field::Title | Field::Body | Field::Tags};
        entry.setDate(fields.time("creationDate", utc));
        Content &content = entry.content;
        if (content.updatedAt <= content.createdAt)
            content.updatedAt.reset();
        if (const QTimeZone there(fields.text("timeZone").toUtf8());
            entry.isDated && fields.flag("isAllDay") && there.isValid())
            content.createdAt = sameDayHere(content.createdAt, there);
        if (fields.flag("starred"))
            content.tags << u"starred"_s;
        entry.fitTags();
        readPlace(entry, fields.object());
        readText(entry, fields.text("text"));
        for (const std::string_view list : {"photos", "videos", "audios", "pdfAttachments"})
            m_attachments += qint64(member(fields.object(), list).size());
        if (const QString id = fields.text("uuid"); !id.isEmpty())
            entry.uid = derivedUid({u"dayone"_s, id.toUpper()});
        return entry;
    }

    Instant sameDayHere(Instant time, const QTimeZone &there) const
    {
        const QDate day = m_source.clock.local(time).toTimeZone(there).date();
        return m_source.clock.days(day, day).start;
    }

    static void readPlace(Incoming &entry, const Json &object)
    {
        QStringList place;
        for (const std::string_view key : {"placeName", "localityName", "country"})
            place << textMember(member(object, "location"), key);
        place.removeAll(QString());
        entry.setProperty(u"location"_s, place.join(u", "_s));
        entry.setProperty(u"weather"_s, textMember(member(object, "weather"), "conditionsDescription"));
    }

    static void readText(Incoming &entry, QString text)
    {
        static const QRegularExpression attachment(uR"(!\[[^\]\n]*\]\(dayone-moment:/[^)\n]*\)\n*)"_s);
        static const QRegularExpression heading(uR"(\A#{1,6} +(.+)\s*)"_s);
        Content &content = entry.content;
        text = text.remove(attachment).replace(QChar::LineSeparator, u'\n').trimmed();
        const QRegularExpressionMatch title = heading.match(text);
        content.title = withoutDayOneEscapes(title.captured(1)).trimmed();
        content.body = withoutDayOneEscapes(text.sliced(title.capturedLength()));
        entry.fitTitle();
        if (content.title.isEmpty()) // A photo, or a visit to a place.
            content.title = u"Day One entry without text"_s;
    }

    const Source &m_source;
    RecordSink &m_sink;
    int m_journals = 0;
    qint64 m_attachments = 0;
};

bool isDayOne(const Source &source)
{
    return source.text && isDayOneText(*source.text, source.outline);
}

Result<> readDayOne(Source &source, RecordSink &sink)
{
    DayOneJournals journals(source, sink);
    RETURN_IF_FAILED(journals.read(*source.text));
    return journals.finish();
}

/// Those of an export that was unpacked, as Safari does by itself. Beside a note, they are just files in a vault.
QFileInfoList unpackedJournals(const QDir &folder)
{
    constexpr qint64 HeadBytes = qint64{64} << 10;
    QFileInfoList files = folder.entryInfoList({u"*.json"_s}, QDir::Files, QDir::Name);
    files.removeIf([](const QFileInfo &info) {
        QFile file(info.filePath());
        const QByteArray head = file.open(QIODevice::ReadOnly) ? file.read(HeadBytes) : QByteArray();
        return info.size() > limits::ImportBytes || !head.contains("\"entries\"") || !head.contains("\"creationDate\"");
    });
    const auto isNote = [](const QString &name) { return name.endsWith(u".md") || name == u".obsidian"; };
    return std::ranges::any_of(folder.entryList(QDir::AllEntries | QDir::Hidden), isNote) ? QFileInfoList() : files;
}

bool isDayOneBundle(const Source &source)
{
    return !source.zip.isEmpty() || (source.isFolder && !unpackedJournals(source.path).isEmpty());
}

Result<> readDayOneBundle(Source &source, RecordSink &sink)
{
    DayOneJournals journals(source, sink);
    if (source.isFolder) {
        for (const QFileInfo &info : unpackedJournals(source.path)) {
            if (QFile file(info.filePath()); file.open(QIODevice::ReadOnly))
                RETURN_IF_FAILED(journals.readIfJournal(info.fileName(), file));
        }
        return journals.finish();
    }
    const auto isWanted = [](const QString &name) {
        return name.endsWith(u".json", Qt::CaseInsensitive) && name.count(u'/') < 2 && !name.startsWith(u"__MACOSX/");
    };
    RETURN_IF_FAILED(
        forEachZipped(source.zip, source.options.task, isWanted,
                      [&](const QString &name, QIODevice &content) { return journals.readIfJournal(name, content); }));
    return journals.finish();
}

} // namespace

const Reader dayOneReader{"Day One", isDayOne, readDayOne};
const Reader dayOneBundleReader{"Day One", isDayOneBundle, readDayOneBundle};

} // namespace daybook::transfer

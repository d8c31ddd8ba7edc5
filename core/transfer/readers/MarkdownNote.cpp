#include "core/transfer/readers/MarkdownNote.h"

#include "core/base/TagSpelling.h"
#include "core/base/Text.h"
#include "core/transfer/ExportJson.h"
#include "core/transfer/readers/CsvHeader.h"
#include "core/transfer/readers/NoteName.h"
#include "core/transfer/text/ExportedFrontMatter.h"

#include <QLocale>
#include <QRegularExpression>

namespace daybook::transfer {
namespace {

/// Front matter is free-form. A value is taken out if it has the expected shape, and what is left are the properties.
class NoteAsMemory
{
public:
    NoteAsMemory(const MarkdownFile &file, const NoteContext &context)
        : m_rest(file.fields), m_context(context), m_memory{.kind = Kind::Memory, .content = {.body = file.body}}
    {
    }

    Incoming read()
    {
        Content &content = m_memory.content;
        readLinesAtTheTop();
        readNames();
        readTags();
        readTimes();
        if (content.body.trimmed().isEmpty())
            content.body = takeText({"description"}).value_or(content.body);
        // It stays a property too, since only those are searched.
        content.author = oneLine(JsonFields(m_rest).text("author"), limits::NameCharacters);
        for (const auto &[key, value] : m_rest.items())
            m_memory.setProperty(fromUtf8(key), value);
        m_memory.given = Field::Title | Field::Body | Field::Tags | Field::Properties;
        return std::move(m_memory);
    }

private:
    using Keys = std::initializer_list<std::string_view>;

    /// The first of the keys whose value `read` makes something of.
    template <typename Read>
    auto take(Keys keys, const Read &read)
    {
        for (const std::string_view key : keys) {
            JsonFields fields(m_rest);
            if (auto value = read(fields, key); value && fields.has(key) && fields.fault().isEmpty()) {
                const Json *taken = findMember(m_rest, key);
                m_rest.erase(
                    std::find_if(m_rest.begin(), m_rest.end(), [&](const Json &own) { return &own == taken; }));
                return value;
            }
        }
        return std::invoke_result_t<Read, JsonFields &, std::string_view>();
    }

    std::optional<QString> takeText(Keys keys, qsizetype longest = limits::BodyBytes)
    {
        return take(keys, [longest](JsonFields &fields, std::string_view key) {
            const QString text = fields.text(key);
            return text.trimmed().isEmpty() || text.size() > longest ? std::nullopt : std::optional(text);
        });
    }

    QStringList takeList(Keys keys)
    {
        return take(keys, [](JsonFields &fields, std::string_view key) { return std::optional(fields.tags(key)); })
            .value_or(QStringList());
    }

    std::optional<Instant> takeTime(Keys keys)
    {
        return take(keys, [this](JsonFields &fields, std::string_view key) { return timeOf(fields.text(key)); });
    }

    std::optional<Instant> timeOf(QString text) const
    {
        return readDate(text.remove(u"[["_s).remove(u"]]"_s), m_context.zone, m_context.dateOrder).time;
    }

    /// Logseq's `key:: value`, and the `Key: value` that Notion puts below the heading. They also stay in the text.
    void readLinesAtTheTop()
    {
        constexpr qsizetype Reach = 8'000;
        static const QRegularExpression top(uR"(\A\s*(?:# (.+)\n\s*)?((?:.+(?:\n|\z))*))"_s);
        static const QRegularExpression pair(uR"(^(?:- |\s*)([^:\n]{1,40})(::?) +(.+)$)"_s);
        const QRegularExpressionMatch match = top.match(m_memory.content.body.left(Reach));
        m_heading = match.captured(1).trimmed();
        for (const QString &line : match.captured(2).split(u'\n')) {
            const QRegularExpressionMatch parts = pair.match(line);
            if (!parts.hasMatch())
                return;
            const QString key = parts.captured(1);
            const QString value = parts.captured(3).trimmed();
            const bool isLogseqs = parts.capturedLength(2) == 2;
            const std::optional<CsvColumn> column = columnNamed(key);
            if (column == CsvColumn::Date && !m_created)
                m_created = timeOf(value);
            else if (column == CsvColumn::Tags && (isLogseqs || isFromNotion()))
                m_memory.content.tags += withoutTagMarks(value.split(u','));
            else if (isLogseqs && key == u"alias")
                m_aliases += withoutTagMarks(value.split(u','));
            else if (isLogseqs && key == u"title")
                m_memory.content.title = value;
        }
    }

    QString stem() const { return m_context.info.completeBaseName(); }
    bool isFromNotion() const { return withoutNotionId(stem()) != stem(); }

    void readNames()
    {
        QString &title = m_memory.content.title;
        const QString fileName = m_context.isLogseq ? logseqPageName(stem()) : withoutNotionId(stem());
        title = takeText({"title", "name"}, limits::NameCharacters).value_or(title).trimmed();
        // Notion shortens the name of a file.
        if (title.isEmpty() || title.size() > limits::NameCharacters)
            title = isFromNotion() && !m_heading.isEmpty() ? oneLine(m_heading, 200) : fileName;

        // Links go by the name of the file, and in Logseq by that of the day.
        QStringList aliases = takeList({"aliases", "alias"}) + m_aliases;
        if (!isFromNotion())
            aliases << fileName;
        if (m_context.isLogseq && m_context.dayInName && m_context.info.path().endsWith(u"/journals"))
            aliases << logseqDayName();
        QStringList others;
        for (const QString &alias : std::as_const(aliases)) {
            if (const QString name = alias.trimmed();
                !name.isEmpty()
                && name.normalized(QString::NormalizationForm_C) != title.normalized(QString::NormalizationForm_C))
                others << name;
        }
        others.removeDuplicates();
        m_memory.setProperty(u"aliases"_s, others);
    }

    /// `Mar 5th, 2024`.
    QString logseqDayName() const
    {
        const auto seconds = std::chrono::floor<std::chrono::seconds>(m_context.dayInName.value_or(Instant()));
        const QDate day = QDateTime::fromSecsSinceEpoch(seconds.time_since_epoch().count(), m_context.zone).date();
        const QStringList endings{u"th"_s, u"st"_s, u"nd"_s, u"rd"_s};
        const QString ending = endings.value(day.day() / 10 == 1 ? 0 : day.day() % 10, endings.first());
        return QLocale::c().toString(day, u"MMM d'%1', yyyy"_s.arg(ending));
    }

    void readTags()
    {
        QStringList &tags = m_memory.content.tags;
        tags = withoutTagMarks(takeList({"tags", "tag"})) + tags;
        if (const Json &metadata = member(m_rest, "metadata"); member(metadata, "type").is_string()) {
            tags << textMember(metadata, "type");
            m_rest["metadata"].erase("type");
        }
        m_memory.fitTags();
    }

    void readTimes()
    {
        std::optional<Instant> created = takeTime({"created", "created_at", "date", "date_created", "creation_date"});
        std::optional<Instant> modified = takeTime({"modified", "updated", "updated_at", "date_modified"});
        if (!created)
            created = m_created ? m_created : m_context.dayInName;
        if (const QFileInfo &info = m_context.info; info.exists()) {
            modified = modified.value_or(toInstant(info.lastModified()));
            const QDateTime birth = info.birthTime();
            created = created.value_or(birth.isValid() ? std::min(toInstant(birth), *modified) : *modified);
        }
        m_memory.setDate(created);
        m_memory.content.updatedAt = modified > created ? modified : std::nullopt;
    }

    Json m_rest;
    const NoteContext &m_context;
    Incoming m_memory;
    QString m_heading;
    QStringList m_aliases;
    std::optional<Instant> m_created;
};

} // namespace

Result<MarkdownFile> readMarkdown(TextFile &text)
{
    if (text.size() > LargestMarkdownFile)
        return Error{ErrorCode::Invalid,
                     tr("It is longer than the limit of %1 for one text.").arg(mebibytes(limits::BodyBytes))};
    const std::optional<QString> decoded = decodeUtf8(text.readAll());
    if (!decoded)
        return Error{ErrorCode::Invalid, notUtf8Reason()};
    MarkdownFile file = splitFrontMatter(*decoded);
    file.encoding = text.encoding();
    // As plain text, an exported record would lose its kind and id, and a private one would become public.
    static const QRegularExpression exportMark(uR"(\A\s*---\s*\n(?:(?!---).*\n)*?daybook:)"_s);
    if (!file.fault.isEmpty() && file.body.contains(exportMark))
        return Error{ErrorCode::Invalid, tr("Its front matter cannot be read: %1.").arg(file.fault)};
    return file;
}

Result<MarkdownFile> readMarkdown(const QString &path, const ImportOptions &options)
{
    options.task.checkStop();
    if (!QFileInfo(path).isFile())
        return Error{ErrorCode::Invalid, tr("It is not a plain file, or its name is not UTF-8.")};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{ErrorCode::Unavailable, tr("It cannot be opened: %1.").arg(file.errorString())};
    return guarded([&]() -> Result<MarkdownFile> {
        TextFile text(file, options.task);
        RETURN_IF_FAILED(text.open(options.encoding));
        return readMarkdown(text);
    });
}

std::optional<Kind> exportedKind(const MarkdownFile &file)
{
    const std::optional<Kind> kind = kindNamed(textMember(file.fields, "daybook"));
    return kind && isWritten(*kind) ? kind : std::nullopt;
}

Result<Incoming> markdownRecord(const MarkdownFile &file, const NoteContext &context)
{
    const std::optional<Kind> kind = exportedKind(file);
    if (!kind)
        return NoteAsMemory(file, context).read();
    const Json exported = fromFrontMatter(file.fields, *kind);
    JsonFields fields(exported);
    Incoming record = importedRecord(fields, *kind, context.zone);
    if (!fields.fault().isEmpty())
        return Error{ErrorCode::Invalid, fields.fault()};
    record.content.body = file.body;
    return record;
}

} // namespace daybook::transfer

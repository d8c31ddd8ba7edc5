#include "core/base/Text.h"
#include "core/transfer/readers/CsvHeader.h"
#include "core/transfer/readers/Formats.h"
#include "core/transfer/text/CsvFields.h"
#include "core/transfer/text/DateSpelling.h"
#include "core/transfer/text/FrontMatter.h"
#include "core/transfer/text/JsonFields.h"

#include <QRegularExpression>

namespace daybook::transfer {
namespace {

bool isCsv(const Source &source)
{
    if (!source.text || source.text->head().starts_with('{') || source.text->head().starts_with("---"))
        return false;
    const std::optional<CsvHeader> header = CsvHeader::find(*source.text);
    if (!header)
        return false;
    // A note may well hold a table, or a line such as "date, title".
    return !isMarkdownName(source.path)
           || (header->row.line == 1 && header->knownCount() > 1 && header->separator != '|');
}

class CsvTable
{
public:
    CsvTable(const Source &source, CsvHeader header)
        : m_source(source), m_header(std::move(header)), m_zone(source.clock.zone())
    {
        m_header.guessDate(*source.text);
        const QStringList &names = m_header.row.cells;
        const QStringList later = m_header.has(CsvColumn::Uid) ? laterColumnNames() : QStringList();
        for (const qsizetype index : m_header.otherColumns())
            (later.contains(names[index]) ? m_fieldColumns : m_propertyColumns) << index;
        m_isTimeLog = names.contains(u"Duration", Qt::CaseInsensitive) || names.contains(u"Billable");
    }

    Result<> read(RecordSink &sink)
    {
        remarkOnColumns(sink);
        RETURN_IF_FAILED(survey());
        const QString where = tr("line %1");
        m_header.skipIn(*m_source.text);
        for (CsvRow row; nextRow(row);) {
            Incoming entry{.where = where.arg(row.line)};
            const QString fault = row.fault.isEmpty() ? fill(entry, row) : row.fault;
            sink.addUnless(fault, std::move(entry));
        }
        return {};
    }

private:
    void remarkOnColumns(RecordSink &sink) const
    {
        const QStringList &names = m_header.row.cells;
        if (m_header.isDateGuessed) {
            sink.remark(tr("The entries were dated by the column \"%1\".")
                            .arg(oneLine(m_header.cell(m_header.row, CsvColumn::Date), 60)));
        }
        QStringList kept;
        for (const qsizetype index : m_propertyColumns)
            kept << names[index];
        if (!kept.isEmpty())
            sink.remark(tr("These columns were kept as properties: %1.").arg(oneLine(kept.join(u", "_s), 300)));
    }

    bool nextRow(CsvRow &row) const
    {
        while (readCsvRow(*m_source.text, m_header.separator, row)) {
            if (row.hasOpenQuote || (!row.isBlank() && row.cells != m_header.row.cells))
                return true;
        }
        return false;
    }

    QString dateText(const CsvRow &row) const
    {
        QString date = m_header.cell(row, CsvColumn::Date).trimmed();
        if (m_header.has(CsvColumn::Year) && !date.isEmpty())
            date += u' ' + m_header.cell(row, CsvColumn::Year);
        const QString time = m_header.cell(row, CsvColumn::Time).trimmed();
        return date.isEmpty() || time.isEmpty() || date.contains(u':') ? date : date + u' ' + time;
    }

    /// Looks at every row first, since any of them may settle the order of day and month for all.
    Result<> survey()
    {
        DateOrderSurvey dates;
        m_header.skipIn(*m_source.text);
        for (CsvRow row; nextRow(row);) {
            if (row.hasOpenQuote)
                return Error{ErrorCode::Invalid, tr("A quote in the row on line %1 is never closed.").arg(row.line)};
            dates.add(dateText(row), row.line);
        }
        const Result<std::optional<DateOrder>> order = dates.settle(m_source.options);
        RETURN_IF_FAILED(order);
        m_order = *order;
        return {};
    }

    /// Returns why the row cannot be imported, or empty text.
    QString fill(Incoming &entry, const CsvRow &row) const
    {
        const qsizetype width = m_header.row.cells.size();
        if (row.cells.size() > width && !CsvRow{.cells = row.cells.sliced(width)}.isBlank())
            return tr("It has more cells than the header. Put quotes around a text that holds the separator.");

        const QString date = dateText(row);
        entry.setDate(readDate(date, m_zone, m_order).time);
        if (!entry.isDated && !date.isEmpty())
            return whyNoDate(date);
        if (!entry.isDated && m_header.has(CsvColumn::Date) && row.cells.size() == 1 && width > 1)
            return tr("It is a line of text, not a row of the table.");

        const auto cell = [&](CsvColumn column) { return m_header.cell(row, column); };
        const std::optional<bool> isPrivate = parseFlag(cell(CsvColumn::Private));
        const std::optional<bool> isPinned = parseFlag(cell(CsvColumn::Pinned));
        if (!isPrivate || !isPinned)
            return tr("\"%1\" is neither yes nor no.")
                .arg(oneLine(cell(isPinned ? CsvColumn::Private : CsvColumn::Pinned), 60));

        Content &content = entry.content;
        content.isPrivate = *isPrivate;
        content.isPinned = *isPinned;
        content.project = cell(CsvColumn::Project);
        content.title = cell(CsvColumn::Title);
        content.body = cell(CsvColumn::Body);
        content.tags = {cell(CsvColumn::Tags)};
        if (const QString updated = cell(CsvColumn::Updated).trimmed(); !updated.isEmpty())
            content.updatedAt = readDate(updated, m_zone, m_order).time;

        entry.given.setFlag(Field::Project, m_header.has(CsvColumn::Project));
        entry.given.setFlag(Field::Title, m_header.has(CsvColumn::Title));
        entry.given.setFlag(Field::Body, m_header.has(CsvColumn::Body));
        entry.given.setFlag(Field::Tags, m_header.has(CsvColumn::Tags));
        entry.uid = QUuid::fromString(cell(CsvColumn::Uid).trimmed());
        entry.isVerbatim = !entry.uid.isNull();
        if (m_header.isDaylio())
            tidyDaylio(content, cell(CsvColumn::Mood));
        else if (m_isTimeLog && content.title.trimmed().isEmpty() && content.body.trimmed().isEmpty() && entry.isDated)
            content.title = content.project.trimmed().isEmpty() ? u"No description"_s : content.project;
        if (!m_header.has(CsvColumn::Title))
            entry.fitTitle();
        if (entry.isVerbatim)
            entry.number = cell(CsvColumn::Number).toLongLong();
        else
            tidy(entry);
        return fillOthers(entry, row);
    }

    QString fillOthers(Incoming &entry, const CsvRow &row) const
    {
        const QStringList &names = m_header.row.cells;
        for (const qsizetype index : m_fieldColumns) {
            const Result<Patch> patch = readLaterCell(names[index], withoutFormulaGuard(row.cells.value(index)));
            if (!patch)
                return patch.error().message;
            entry.content = patch->appliedTo(std::move(entry.content));
            entry.given |= patch->fields;
        }
        for (const qsizetype index : m_propertyColumns) {
            QString key = names[index].trimmed();
            if (names.indexOf(names[index]) < index)
                key += u" (%1)"_s.arg(index + 1);
            entry.setProperty(key, withoutFormulaGuard(row.cells.value(index)));
        }
        return {};
    }

    /// Its notes have a little HTML, and many rows have only a mood.
    static void tidyDaylio(Content &content, const QString &mood)
    {
        static const QRegularExpression lineBreak(uR"(<br ?/?>|</(?:p|ul|ol)>)"_s);
        static const QRegularExpression markup(uR"(</?(?:b|i|u|s|strike|p|ul|ol|li|font|span)(?: [^<>]*)?>)"_s);
        QString &note = content.body;
        note.replace(lineBreak, u"\n"_s).replace(u"<li>"_s, u"\n- "_s).remove(markup).replace(u"&nbsp;"_s, u" "_s);
        note = note.replace(u"&lt;"_s, u"<"_s).replace(u"&gt;"_s, u">"_s).replace(u"&amp;"_s, u"&"_s).trimmed();
        content.tags = {mood + u'|' + content.tags.first()};
        if (content.title.trimmed().isEmpty() && note.isEmpty())
            content.title = mood;
    }

    /// For rows that people typed. Those that Daybook wrote stay exactly as they are.
    static void tidy(Incoming &entry)
    {
        static const QRegularExpression betweenTags(uR"([;|\n])"_s);
        Content &content = entry.content;
        content.title = content.title.trimmed();
        content.tags = content.tags.first().split(betweenTags);
        entry.fitTitle();
    }

    const Source &m_source;
    CsvHeader m_header;
    QTimeZone m_zone;
    std::optional<DateOrder> m_order;
    QList<qsizetype> m_fieldColumns; ///< Those of CsvFields.h, in a table that Daybook wrote.
    QList<qsizetype> m_propertyColumns;
    bool m_isTimeLog = false; ///< Such as Toggl's, where a row needs no description.
};

Result<> readCsv(Source &source, RecordSink &sink)
{
    std::optional<CsvHeader> header = CsvHeader::find(*source.text);
    if (!header)
        return Error{ErrorCode::Invalid, tr("It changed while it was being read.")};
    return CsvTable(source, std::move(*header)).read(sink);
}

} // namespace

const Reader csvReader{"CSV", isCsv, readCsv};

} // namespace daybook::transfer

#include "core/base/Text.h"
#include "core/transfer/readers/CsvHeader.h"
#include "core/transfer/readers/Formats.h"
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
        : m_source(source), m_header(std::move(header)), m_zone(source.clock.zone()), m_order(source.options.dateOrder)
    {
    }

    Result<> read(RecordSink &sink)
    {
        if (const QStringList ignored = m_header.ignoredNames(); !ignored.isEmpty())
            sink.remark(tr("These columns were not read: %1.").arg(oneLine(ignored.join(u", "_s), 300)));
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
        const QString date = m_header.cell(row, CsvColumn::Date).trimmed();
        const QString time = m_header.cell(row, CsvColumn::Time).trimmed();
        return date.isEmpty() || time.isEmpty() || date.contains(u':') ? date : date + u' ' + time;
    }

    /// Looks at every row first, since any of them may settle the order of day and month for all.
    Result<> survey()
    {
        const QTimeZone utc = QTimeZone::utc();
        QSet<int> shownOrders;
        CsvRow unclear;
        m_header.skipIn(*m_source.text);
        for (CsvRow row; nextRow(row);) {
            if (row.hasOpenQuote)
                return Error{ErrorCode::Invalid, tr("A quote in the row on line %1 is never closed.").arg(row.line)};
            const SpelledDate date = readDate(dateText(row), utc);
            if (date.shownOrder)
                shownOrders.insert(int(*date.shownOrder));
            if (date.isUnclear && unclear.line == 0)
                unclear = row;
        }
        if (shownOrders.size() == 1)
            m_order = DateOrder(*shownOrders.cbegin());
        if (m_order || unclear.line == 0)
            return {};
        const QString date = dateText(unclear);
        if (m_source.options.onUnclearDate)
            m_source.options.onUnclearDate(date);
        return Error{ErrorCode::Invalid, tr("The file does not show whether the day or the month comes first in "
                                            "\"%1\" on line %2.")
                                             .arg(date, QString::number(unclear.line))};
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
        if (!m_header.has(CsvColumn::Title))
            entry.fitTitle();
        if (entry.isVerbatim)
            entry.number = cell(CsvColumn::Number).toLongLong();
        else
            tidy(entry);
        return {};
    }

    /// For rows that people typed. Those that Daybook wrote stay exactly as they are.
    static void tidy(Incoming &entry)
    {
        static const QRegularExpression betweenTags(uR"([;|\n]|(?:^|(?<=[\s,]))#(?=\D))"_s);
        Content &content = entry.content;
        content.title = content.title.trimmed();
        content.tags = content.tags.first().split(betweenTags);
        entry.fitTitle();
    }

    const Source &m_source;
    CsvHeader m_header;
    QTimeZone m_zone;
    std::optional<DateOrder> m_order;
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

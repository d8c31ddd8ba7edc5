#include "core/base/Text.h"
#include "core/time/TimeText.h"
#include "core/transfer/text/FrontMatter.h"
#include "core/transfer/writers/OutputFile.h"
#include "core/transfer/writers/Writers.h"

#include <QLocale>
#include <QRegularExpression>

namespace daybook::transfer {
namespace {

/// A text as a part of a document: its headings go below `level`, and a code block that it leaves open is closed.
QString nestedMarkdown(const QString &text, int level)
{
    static const QRegularExpression fenceOrHeading(uR"(^ {0,3}(?:(`{3,}(?=[^`]*$)|~{3,})|(#{1,6})(?= )))"_s);
    QStringList lines = text.split(u'\n');
    QString openFence;
    for (QString &line : lines) {
        const QRegularExpressionMatch match = fenceOrHeading.match(line);
        if (!openFence.isEmpty()) {
            if (match.captured(1).startsWith(openFence) && line.trimmed() == match.captured(1))
                openFence.clear();
        } else if (match.hasCaptured(1)) {
            openFence = match.captured(1);
        } else if (match.hasCaptured(2)) {
            line.replace(0, match.capturedEnd(),
                         QString(std::min<qsizetype>(6, level + match.capturedLength(2)), u'#'));
        }
    }
    while (!lines.isEmpty() && lines.last().trimmed().isEmpty())
        lines.removeLast();
    if (!openFence.isEmpty())
        lines << openFence;
    return lines.join(u'\n');
}

class MarkdownDocument
{
public:
    MarkdownDocument(Selection &selection, const Clock &clock, const QString &path)
        : m_selection(selection), m_clock(clock), m_file(path)
    {
    }

    void write()
    {
        const ExportScope &scope = m_selection.scope();
        QStringList title{scope.hasRange() ? tr("Report") : u"Daybook"_s};
        if (scope.project)
            title << projectName(*scope.project);
        if (scope.hasRange())
            title << describe(scope.range, m_clock);
        m_file.write(std::string(DocumentMark) + '\n');
        heading(1, title.join(u" · "_s));
        paragraph(tr("%1, exported on %2.").arg(m_selection.tally().text(), dayName(m_clock.today())));

        if (scope.hasRange())
            m_selection.sortEntriesByProject();
        writeEntries(scope.hasRange());
        writeMemories();
        writeNotes();
        m_file.close();
    }

private:
    static QString projectName(const QString &project) { return project.isEmpty() ? tr("No project") : project; }
    static QString dayName(QDate day) { return QLocale::c().toString(day, u"dddd, d MMMM yyyy"_s); }

    void paragraph(const QString &text)
    {
        if (!text.isEmpty())
            m_file.write(u'\n' + text + u'\n');
    }

    void heading(int level, const QString &text) { paragraph(QString(level, u'#') + u' ' + text.simplified()); }

    /// The line below a heading: `facts`, then the record's tags, further fields and flags.
    void byline(QStringList facts, const Record &record)
    {
        if (!record.tags.isEmpty())
            facts << u'`' + record.tags.join(u"` `"_s) + u'`';
        facts << record.status << record.branch << record.files.join(u", "_s);
        for (const auto &[key, value] : record.properties.asKeyValueRange())
            facts << key + u": "_s + QString::fromUtf8(value);
        if (record.isConfirmed)
            facts << tr("confirmed");
        if (record.isPinned)
            facts << tr("pinned");
        if (record.isHidden)
            facts << tr("private");
        facts.removeAll(QString());
        paragraph(facts.join(u" · "_s).simplified());
    }

    void writeEntries(bool isByProject)
    {
        std::optional<QString> section;
        QDate day;
        m_selection.forEach(Kind::Entry, [&](const Record &entry, int) {
            if (const QString name = isByProject ? projectName(entry.project) : tr("Journal"); name != section) {
                section = name;
                day = {};
                heading(2, name);
            }
            const QDateTime time = m_clock.local(entry.createdAt);
            if (std::exchange(day, time.date()) != time.date())
                heading(3, dayName(day));
            heading(4, entry.title);
            byline({time.time().toString(u"HH:mm"_s), isByProject ? QString() : entry.project}, entry);
            paragraph(nestedMarkdown(entry.body, 4));
        });
    }

    void writeMemories()
    {
        if (!m_selection.items(Kind::Memory).isEmpty())
            heading(2, tr("Memories"));
        QStringList position;
        m_selection.forEach(Kind::Memory, [&](const Record &memory, int depth) {
            position = position.first(depth) << memory.title;
            const int level = depth == 0 ? 3 : 4;
            heading(level, position.join(u" › "_s));
            byline({memory.project}, memory);
            paragraph(nestedMarkdown(memory.body, level));
        });
    }

    void writeNotes()
    {
        if (m_selection.items(Kind::Note).isEmpty())
            return;
        heading(2, tr("Notes"));
        m_file.write(u"\n"_s);
        m_selection.forEach(Kind::Note, [&](const Record &note, int) {
            QString about = m_clock.local(note.createdAt).date().toString(Qt::ISODate);
            if (!note.project.isEmpty())
                about += u" · "_s + note.project.simplified();
            m_file.write(u"- %1 — %2\n"_s.arg(about, nestedMarkdown(note.body, 2).replace(u'\n', u"\n  "_s)));
        });
    }

    Selection &m_selection;
    const Clock &m_clock;
    OutputFile m_file;
};

} // namespace

void writeMarkdown(Selection &selection, const Clock &clock, const QString &path)
{
    MarkdownDocument(selection, clock, path).write();
}

} // namespace daybook::transfer

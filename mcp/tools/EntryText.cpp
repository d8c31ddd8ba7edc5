#include "mcp/tools/EntryText.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/records/FieldText.h"
#include "core/time/TimeText.h"

namespace daybook::mcp {
namespace {

constexpr qsizetype ListedCharacters = 1'000;
/// Room for a name at its limit, however wide its characters.
constexpr qsizetype NameUnits = 2 * limits::NameCharacters;
constexpr qsizetype TagListUnits = 2 * limits::TagsPerRecord * (limits::TagCharacters + 1);
constexpr qsizetype ShownProperties = 2'000;
constexpr qsizetype ShownHash = 12;

/// Like oneLine(), but text that is one line already stays exactly as it is.
QString withinLine(const QString &text, qsizetype length)
{
    const auto breaksLine = [](QChar unit) {
        return unit < u' ' || unit == QChar(0x85) || unit == QChar::LineSeparator || unit == QChar::ParagraphSeparator;
    };
    return std::ranges::any_of(text, breaksLine) ? oneLine(text, length) : shortened(text, length);
}

QString idsText(const QList<Mention> &entries)
{
    QStringList ids;
    for (const Mention &entry : entries)
        ids << u"[%1]"_s.arg(entry.number);
    return ids.join(u", ");
}

/// Where the repository stood.
QString originText(const Record &entry)
{
    const QString place =
        (oneLine(entry.branch, 200) + u' ' + oneLine(entry.commit.left(ShownHash), ShownHash)).trimmed();
    return place.isEmpty() ? QString() : u" | 🌿 "_s + place;
}

} // namespace

Standings standingsFor(const Session &session)
{
    return {session.store, session.caller(), session.folder};
}

QString withHeadingsEscaped(QString text)
{
    if (!text.contains(u'[')) // One character is found many times faster than three.
        return text;
    for (qsizetype at = 0; (at = text.indexOf(u"**[", at)) >= 0; at += 3) {
        qsizetype start = at;
        while (start > 0
               && (text.at(start - 1) == u' ' || text.at(start - 1) == u'\t'
                   || text.at(start - 1).category() == QChar::Other_Format))
            --start;
        const bool startsLine = start == 0 || text.at(start - 1).isSpace() || text.at(start - 1) < u' ';
        if (startsLine && at + 3 < text.size() && text.at(at + 3).isDigit())
            text.insert(at++, u'\\');
    }
    return text;
}

QString standingText(const Record &record, const Standing &standing)
{
    QString text;
    const auto add = [&text](const QString &fact) { text.append(u" | ").append(fact); };
    if (standing.successor) {
        add(u"⚠️ Replaced by %1"_s.arg(idsText({*standing.successor}))
            + (standing.current ? tr(" (current: %1)").arg(idsText({*standing.current})) : QString()));
    }
    if (!standing.replaced.isEmpty())
        add(tr("replaces %1").arg(idsText(standing.replaced)));
    if (!record.status.isEmpty())
        add(oneLine(record.status, 40));
    if (record.isConfirmed)
        add(tr("confirmed"));
    if (!record.source.isEmpty())
        add(tr("from %1").arg(oneLine(record.source, 40)));
    if (!standing.files.isEmpty())
        add(u"📄 "_s + standing.filesText());
    return text;
}

QString tiesText(const Record &record, const Standing &standing)
{
    QString text;
    if (!record.properties.isEmpty())
        text += u'\n'
                + tr("Properties: %1")
                      .arg(oneLine(membersText(record.properties).replace(u'\n', u"; "_s), ShownProperties));
    if (!standing.links.isEmpty())
        text += u'\n' + tr("Links to: %1").arg(mentionsText(standing.links));
    if (!standing.backlinks.isEmpty())
        text += u'\n'
                + tr("Linked from: %1")
                      .arg(mentionsText(standing.backlinks) + (standing.hasMoreBacklinks ? u"; …"_s : QString()));
    if (standing.suggestions > 0)
        text += u'\n' + tr("Suggestions that wait for the person: %1").arg(standing.suggestions);
    return text;
}

QString entryText(const Record &entry, const Standing &standing, const Clock &clock, const QString &text)
{
    QString lines;
    lines.reserve(entry.title.size() + text.size() + 128);
    lines.append(u"**[")
        .append(QString::number(entry.number))
        .append(u"]** ")
        .append(withinLine(entry.title, NameUnits));
    lines.append(u"\n📅 ").append(localTime(entry.createdAt, clock));
    if (!entry.project.isEmpty())
        lines.append(u" | 📁 ").append(withinLine(entry.project, NameUnits));
    if (!entry.tags.isEmpty())
        lines.append(u" | 🏷️ ").append(withinLine(entry.tags.join(u','), TagListUnits));
    if (entry.isPinned)
        lines.append(u" | 📌");
    lines.append(standingText(entry, standing));
    if (!text.isEmpty())
        lines.append(u'\n').append(withHeadingsEscaped(text));
    return lines;
}

Result<QString> wholeEntryText(const Session &session, const Record &entry)
{
    const Result<Standing> standing = standingsFor(session).ofWhole(entry);
    RETURN_IF_FAILED(standing);
    return entryText(entry, *standing, session.store.clock(), {}) + originText(entry) + tiesText(entry, *standing)
           + (entry.body.isEmpty() ? QString() : u'\n' + withHeadingsEscaped(entry.body));
}

Result<QStringList> listedEntryTexts(const Session &session, const QList<Record> &entries)
{
    const Result<QList<Standing>> standings = standingsFor(session).of(entries, Standings::Depth::Listed);
    RETURN_IF_FAILED(standings);
    QStringList texts;
    for (const Record &entry : entries) {
        const QString body =
            entry.body.size() <= ListedCharacters
                ? entry.body
                : shortened(entry.body, ListedCharacters)
                      + tr(" [shortened; journal_get has all %1 characters]").arg(characterCount(entry.body));
        texts << entryText(entry, standings->at(texts.size()), session.store.clock(), body);
    }
    return texts;
}

} // namespace daybook::mcp

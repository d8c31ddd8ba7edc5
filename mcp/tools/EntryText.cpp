#include "mcp/tools/EntryText.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/time/TimeText.h"

namespace daybook::mcp {
namespace {

constexpr qsizetype ListedCharacters = 1'000;
/// Room for a name at its limit, however wide its characters.
constexpr qsizetype NameUnits = 2 * limits::NameCharacters;
constexpr qsizetype TagListUnits = 2 * limits::TagsPerRecord * (limits::TagCharacters + 1);

/// Like oneLine(), but text that is one line already stays exactly as it is.
QString withinLine(const QString &text, qsizetype length)
{
    const auto breaksLine = [](QChar unit) {
        return unit < u' ' || unit == QChar(0x85) || unit == QChar::LineSeparator || unit == QChar::ParagraphSeparator;
    };
    return std::ranges::any_of(text, breaksLine) ? oneLine(text, length) : shortened(text, length);
}

} // namespace

QString withHeadingsEscaped(QString text)
{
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

QString entryText(const Record &entry, const Clock &clock, const QString &text)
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
    if (!text.isEmpty())
        lines.append(u'\n').append(withHeadingsEscaped(text));
    return lines;
}

QString wholeEntryText(const Record &entry, const Clock &clock)
{
    return entryText(entry, clock, entry.body);
}

QString listedEntryText(const Record &entry, const Clock &clock)
{
    if (entry.body.size() <= ListedCharacters)
        return wholeEntryText(entry, clock);
    return entryText(entry, clock,
                     shortened(entry.body, ListedCharacters)
                         + tr(" [shortened; journal_get has all %1 characters]").arg(characterCount(entry.body)));
}

} // namespace daybook::mcp

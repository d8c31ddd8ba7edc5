#include "core/base/Folding.h"

#include <algorithm>

namespace daybook {
namespace {

char16_t foldedAscii(char32_t character)
{
    if (character >= 'A' && character <= 'Z')
        return char16_t(character + ('a' - 'A'));
    return character < ' ' ? u' ' : char16_t(character);
}

/// Accents, vowel points and variation selectors. Marks that spell a word, as in Devanagari or Thai, are not.
bool isIgnoredMark(char32_t character)
{
    const auto within = [character](char32_t first, char32_t last) { return character >= first && character <= last; };
    return QChar::category(character) == QChar::Mark_NonSpacing
           && (character <= 0x36f || within(0x591, 0x6ff) || within(0x1ab0, 0x1aff) || within(0x1dc0, 0x1dff)
               || within(0x20d0, 0x20ff) || within(0xfe00, 0xfe2f));
}

/// Letters that Unicode does not decompose but that people type plainly, and typographic punctuation.
QStringView plainSpelling(char32_t character)
{
    switch (character) {
    case U'ß':
        return u"ss";
    case U'æ':
        return u"ae";
    case U'œ':
        return u"oe";
    case U'ø':
        return u"o";
    case U'đ':
        return u"d";
    case U'ł':
        return u"l";
    case U'ı':
        return u"i";
    case U'‘':
    case U'’':
        return u"'";
    case U'“':
    case U'”':
        return u"\"";
    default:
        return QChar::isSpace(character) ? u" " : QStringView();
    }
}

void appendUndecomposed(QString &text, char32_t character)
{
    const char32_t lower = QChar::toCaseFolded(character);
    if (const QStringView plain = plainSpelling(lower); !plain.isEmpty())
        text += plain;
    else if (!isIgnoredMark(lower))
        text += QChar::fromUcs4(lower);
}

} // namespace

char32_t takeCharacter(QStringView text, qsizetype &index)
{
    const QChar unit = text[index++];
    if (unit.isHighSurrogate() && index < text.size() && text[index].isLowSurrogate())
        return QChar::surrogateToUcs4(unit, text[index++]);
    return unit.isSurrogate() ? char32_t(QChar::ReplacementCharacter) : unit.unicode();
}

void appendFolded(QString &text, char32_t character)
{
    if (character < 0x80) {
        text += foldedAscii(character);
        return;
    }
    // A Hangul syllable or a voiced kana is one letter to its readers.
    const bool staysWhole =
        (character >= 0xac00 && character <= 0xd7a3) || (character >= 0x3040 && character <= 0x30ff);
    if (staysWhole || QChar::decompositionTag(character) == QChar::NoDecomposition) {
        appendUndecomposed(text, character);
        return;
    }
    const QString parts = QChar::decomposition(character);
    for (qsizetype index = 0; index < parts.size();)
        appendFolded(text, takeCharacter(parts, index));
}

QString folded(QStringView text)
{
    QString result(text.size(), Qt::Uninitialized);
    qsizetype index = 0;
    for (QChar *next = result.data(); index < text.size() && text[index].unicode() < 0x80; ++index)
        *next++ = foldedAscii(text[index].unicode());
    result.truncate(index);
    while (index < text.size())
        appendFolded(result, takeCharacter(text, index));
    return result;
}

QList<Span> matchSpans(QStringView text, const QStringList &needles)
{
    if (needles.isEmpty())
        return {};
    QString haystack;
    QList<qsizetype> origins; // For each unit of the haystack, where its character starts in the text.
    for (qsizetype index = 0; index < text.size();) {
        const qsizetype start = index;
        appendFolded(haystack, takeCharacter(text, index));
        origins.insert(origins.size(), haystack.size() - origins.size(), start);
    }

    QList<Span> found;
    for (const QString &needle : needles) {
        for (qsizetype at = 0; !needle.isEmpty() && (at = haystack.indexOf(needle, at)) >= 0; at += needle.size()) {
            const auto end = std::upper_bound(origins.cbegin() + at, origins.cend(), origins[at + needle.size() - 1]);
            found.append({origins[at], (end == origins.cend() ? text.size() : *end) - origins[at]});
        }
    }
    std::ranges::sort(found, {}, &Span::start);

    QList<Span> merged;
    for (const Span &span : std::as_const(found)) {
        if (!merged.isEmpty() && span.start <= merged.back().start + merged.back().length)
            merged.back().length = std::max(merged.back().length, span.start + span.length - merged.back().start);
        else
            merged.append(span);
    }
    return merged;
}

} // namespace daybook

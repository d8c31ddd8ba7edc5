#include "ui/detail/TextDiff.h"

#include "core/base/Sequences.h"
#include "core/base/Text.h"

#include <QLocale>
#include <QTextBoundaryFinder>

namespace daybook {
namespace {

using PieceKind = DiffPiece::Kind;

constexpr qsizetype ContextLength = 160;

/// With their ends, but a line that `other` ends in is split from its end, so that appending to a text leaves it alone.
std::vector<QStringView> linesOf(QStringView text, QStringView other)
{
    const QStringView unended = other.sliced(other.lastIndexOf(u'\n') + 1);
    std::vector<QStringView> lines;
    while (!text.isEmpty()) {
        const qsizetype end = text.indexOf(u'\n');
        const qsizetype length = end < 0 ? text.size() : end + (end > 0 && text.first(end) == unended ? 0 : 1);
        lines.push_back(text.first(length));
        text = text.sliced(lines.back().size());
    }
    return lines;
}

std::vector<QStringView> wordsOf(QStringView text)
{
    std::vector<QStringView> words;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Word, text);
    for (qsizetype start = 0, end = 0; (end = finder.toNextBoundary()) > 0; start = end)
        words.push_back(text.sliced(start, end - start));
    return words;
}

/// Gathers pieces so that each change is one removal followed by one addition.
class DiffBuilder
{
public:
    void remove(QStringView text) { m_removed += text; }
    void add(QStringView text) { m_added += text; }
    void keep(QStringView text)
    {
        flush();
        if (m_diff.isEmpty() || m_diff.last().kind != PieceKind::Same)
            m_diff.append({PieceKind::Same, {}});
        m_diff.last().text += text;
    }
    Diff take()
    {
        flush();
        return std::move(m_diff);
    }

private:
    void flush()
    {
        if (!m_removed.isEmpty())
            m_diff.append({PieceKind::Removed, std::exchange(m_removed, {})});
        if (!m_added.isEmpty())
            m_diff.append({PieceKind::Added, std::exchange(m_added, {})});
    }

    Diff m_diff;
    QString m_removed;
    QString m_added;
};

Diff compareTokens(sequences::Tokens before, sequences::Tokens after, std::size_t &allowance)
{
    DiffBuilder out;
    const std::vector<qsizetype> places = sequences::align(before, after, allowance);
    qsizetype next = 0;
    for (std::size_t old = 0; old < before.size(); ++old) {
        if (places[old] < 0) {
            out.remove(before[old]);
            continue;
        }
        while (next < places[old])
            out.add(after[next++]);
        out.keep(after[next++]);
    }
    for (const QStringView token : after.subspan(next))
        out.add(token);
    return out.take();
}

void appendByWords(DiffBuilder &out, const QString &before, const QString &after, std::size_t &allowance)
{
    const Diff words = compareTokens(wordsOf(before), wordsOf(after), allowance);
    for (qsizetype index = 0; index < words.size(); ++index) {
        const auto &[kind, text] = words[index];
        // A rewritten phrase reads better whole than as words with the spaces between them kept.
        const bool isGlue = kind == PieceKind::Same && text == u" " && index > 0 && index < words.size() - 1;
        if (isGlue || kind == PieceKind::Removed)
            out.remove(text);
        if (isGlue || kind == PieceKind::Added)
            out.add(text);
        if (!isGlue && kind == PieceKind::Same)
            out.keep(text);
    }
}

Diff withoutLongContext(const Diff &diff)
{
    Diff shorter;
    for (qsizetype index = 0; index < diff.size(); ++index) {
        const auto &[kind, text] = diff[index];
        if (kind != PieceKind::Same || diff.size() == 1 || text.size() < 4 * ContextLength) {
            shorter.append(diff[index]);
            continue;
        }
        const qsizetype head = index == 0 ? 0 : characterBoundary(text, ContextLength);
        const qsizetype tail =
            index == diff.size() - 1 ? text.size() : characterBoundary(text, text.size() - ContextLength);
        const QString remark = tr("⋯ %1 unchanged characters ⋯").arg(QLocale().toString(tail - head));
        shorter.append({kind, text.first(head)});
        shorter.append({PieceKind::Remark,
                        (head > 0 ? u"\n"_s : QString()) + remark + (tail < text.size() ? u"\n"_s : QString())});
        shorter.append({kind, text.sliced(tail)});
    }
    return shorter;
}

} // namespace

Diff diffText(const QString &before, const QString &after)
{
    std::size_t allowance = sequences::UsualAllowance;
    const Diff lines = compareTokens(linesOf(before, after), linesOf(after, before), allowance);

    allowance = sequences::UsualAllowance;
    DiffBuilder out;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const auto &[kind, text] = lines[index];
        if (kind == PieceKind::Same)
            out.keep(text);
        else if (kind == PieceKind::Added)
            out.add(text);
        else if (lines.value(index + 1).kind == PieceKind::Added)
            appendByWords(out, text, lines[++index].text, allowance);
        else
            out.remove(text);
    }
    return out.take();
}

QList<DiffBlock> blocksOf(Diff diff)
{
    // Lines that come or go at the very end begin with a line break, which is no change to the line before them.
    if (diff.size() > 1 && diff.last().text.size() > 1 && diff.last().text.startsWith(u'\n')
        && diff[diff.size() - 2].kind == PieceKind::Same && !diff[diff.size() - 2].text.endsWith(u'\n')) {
        diff[diff.size() - 2].text += u'\n';
        diff.last().text.remove(0, 1);
    }
    QList<DiffBlock> blocks;
    Diff pending;
    const auto addBlock = [&](PieceKind kind, PieceKind leftOut) {
        Diff pieces = pending;
        pieces.removeIf([leftOut](const DiffPiece &piece) { return piece.kind == leftOut || piece.text.isEmpty(); });
        if (pieces.isEmpty())
            return;
        if (pieces.last().text.endsWith(u'\n'))
            pieces.last().text.chop(1);
        blocks.append({kind, pieces});
    };
    const auto flush = [&] {
        const auto has = [&](PieceKind kind) { return std::ranges::count(pending, kind, &DiffPiece::kind) > 0; };
        if (has(PieceKind::Removed) || has(PieceKind::Added)) {
            addBlock(PieceKind::Removed, PieceKind::Added);
            addBlock(PieceKind::Added, PieceKind::Removed);
        } else {
            addBlock(PieceKind::Same, PieceKind::Added);
        }
        pending.clear();
    };
    // A block ends where both texts are at the start of a line.
    bool isOldAtStart = true;
    bool isNewAtStart = true;
    for (const auto &[kind, text] : diff) {
        const bool isChange = kind == PieceKind::Removed || kind == PieceKind::Added;
        for (qsizetype start = 0, end = 0; start < text.size(); start = end) {
            end = isChange || !text.sliced(start).contains(u'\n') ? text.size() : text.indexOf(u'\n', start) + 1;
            const bool continuesChange = isChange && !pending.isEmpty() && pending.last().kind == PieceKind::Removed;
            if (isOldAtStart && isNewAtStart && !continuesChange)
                flush();
            pending.append({kind, text.sliced(start, end - start)});
            isOldAtStart = kind == PieceKind::Added ? isOldAtStart : text[end - 1] == u'\n';
            isNewAtStart = kind == PieceKind::Removed ? isNewAtStart : text[end - 1] == u'\n';
        }
    }
    flush();
    return blocks;
}

Diff abridged(const Diff &diff, qsizetype &budget)
{
    // Each piece costs the text layout about as much as this many characters, and none may crowd out all the others.
    constexpr qsizetype pieceCost = 10;
    const qsizetype longest = diff.size() == 1 ? budget : budget / 2;
    const auto remarkOn = [](qsizetype length) {
        return DiffPiece{PieceKind::Remark, tr(" ⋯ %1 more characters ⋯ ").arg(QLocale().toString(length))};
    };

    Diff shown;
    qsizetype leftOut = 0;
    for (const auto &[kind, text] : withoutLongContext(diff)) {
        if (budget <= 0) {
            leftOut += kind == PieceKind::Remark ? 0 : text.size();
            continue;
        }
        const qsizetype most = std::min(budget, longest);
        const qsizetype length =
            text.size() <= most || kind == PieceKind::Remark ? text.size() : characterBoundary(text, most);
        shown.append({kind, text.first(length)});
        if (length < text.size())
            shown.append(remarkOn(text.size() - length));
        budget -= length + pieceCost;
    }
    if (leftOut > 0)
        shown.append(remarkOn(leftOut));
    return shown;
}

} // namespace daybook

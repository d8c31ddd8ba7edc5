#include "ui/detail/TextDiff.h"

#include "core/base/Text.h"

#include <QLocale>
#include <QTextBoundaryFinder>

#include <span>

namespace daybook {
namespace {

using Tokens = std::span<const QStringView>;
using PieceKind = DiffPiece::Kind;

constexpr std::size_t MostComparisons = 4'000'000;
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

/// By a longest common subsequence, if `allowance` still covers the table for it.
void compareMiddle(DiffBuilder &out, Tokens before, Tokens after, std::size_t &allowance)
{
    std::size_t old = 0;
    std::size_t now = 0;
    if (before.size() * after.size() <= allowance && !before.empty() && !after.empty()) {
        allowance -= before.size() * after.size();
        std::vector<quint16> table((before.size() + 1) * (after.size() + 1));
        const auto common = [&](std::size_t i, std::size_t j) -> quint16 & {
            return table[i * (after.size() + 1) + j];
        };
        for (std::size_t i = before.size(); i-- > 0;) {
            for (std::size_t j = after.size(); j-- > 0;)
                common(i, j) =
                    before[i] == after[j] ? common(i + 1, j + 1) + 1 : std::max(common(i + 1, j), common(i, j + 1));
        }
        while (old < before.size() && now < after.size()) {
            if (before[old] == after[now]) {
                out.keep(before[old++]);
                ++now;
            } else if (common(old + 1, now) >= common(old, now + 1)) {
                out.remove(before[old++]);
            } else {
                out.add(after[now++]);
            }
        }
    }
    for (const QStringView token : before.subspan(old))
        out.remove(token);
    for (const QStringView token : after.subspan(now))
        out.add(token);
}

Diff compareTokens(Tokens before, Tokens after, std::size_t &allowance)
{
    DiffBuilder out;
    for (; !before.empty() && !after.empty() && before.front() == after.front(); after = after.subspan(1)) {
        out.keep(before.front());
        before = before.subspan(1);
    }
    const std::size_t tail =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
    compareMiddle(out, before.first(before.size() - tail), after.first(after.size() - tail), allowance);
    for (const QStringView token : before.last(tail))
        out.keep(token);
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
    std::size_t allowance = MostComparisons;
    const Diff lines = compareTokens(linesOf(before, after), linesOf(after, before), allowance);

    allowance = MostComparisons;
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

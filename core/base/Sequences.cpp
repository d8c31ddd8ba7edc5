#include "core/base/Sequences.h"

#include <algorithm>

namespace daybook::sequences {
namespace {

/// Lines of the base from `first` up to before `end`, and what stands in their place.
struct Hunk
{
    qsizetype first = 0;
    qsizetype end = 0;
    QList<QStringView> lines;

    bool operator==(const Hunk &) const = default;
};

QList<Hunk> hunksBetween(const QList<QStringView> &base, const QList<QStringView> &changed)
{
    std::size_t allowance = UsualAllowance;
    std::vector<qsizetype> places = align(base, changed, allowance);
    places.push_back(changed.size());
    QList<Hunk> hunks;
    for (qsizetype line = 0, first = 0, next = 0; line <= base.size(); ++line) {
        if (places[line] < 0)
            continue;
        if (first < line || next < places[line])
            hunks.append({first, line, changed.mid(next, places[line] - next)});
        first = line + 1;
        next = places[line] + 1;
    }
    return hunks;
}

} // namespace

std::vector<qsizetype> align(Tokens before, Tokens after, std::size_t &allowance)
{
    std::vector<qsizetype> places(before.size(), -1);
    std::size_t head = 0;
    for (; head < std::min(before.size(), after.size()) && before[head] == after[head]; ++head)
        places[head] = qsizetype(head);
    while (head < std::min(before.size(), after.size()) && before.back() == after.back()) {
        places[before.size() - 1] = qsizetype(after.size() - 1);
        before = before.first(before.size() - 1);
        after = after.first(after.size() - 1);
    }
    before = before.subspan(head);
    after = after.subspan(head);
    if (before.size() * after.size() > allowance)
        return places;

    allowance -= before.size() * after.size();
    std::vector<quint16> table((before.size() + 1) * (after.size() + 1));
    const auto common = [&](std::size_t i, std::size_t j) -> quint16 & { return table[i * (after.size() + 1) + j]; };
    for (std::size_t i = before.size(); i-- > 0;) {
        for (std::size_t j = after.size(); j-- > 0;)
            common(i, j) =
                before[i] == after[j] ? common(i + 1, j + 1) + 1 : std::max(common(i + 1, j), common(i, j + 1));
    }
    for (std::size_t old = 0, now = 0; old < before.size() && now < after.size();) {
        if (before[old] == after[now])
            places[head + old++] = qsizetype(head) + qsizetype(now++);
        else if (common(old + 1, now) >= common(old, now + 1))
            ++old;
        else
            ++now;
    }
    return places;
}

std::optional<QString> mergeLines(const QString &base, const QString &ours, const QString &theirs)
{
    if (ours == base || ours == theirs || theirs == base)
        return ours == base ? theirs : ours;
    const QList<QStringView> lines = QStringView(base).split(u'\n');
    QList<Hunk> hunks =
        hunksBetween(lines, QStringView(ours).split(u'\n')) + hunksBetween(lines, QStringView(theirs).split(u'\n'));
    std::ranges::stable_sort(hunks, {}, [](const Hunk &hunk) { return std::pair(hunk.first, hunk.end); });
    hunks.erase(std::unique(hunks.begin(), hunks.end()), hunks.end());

    QList<QStringView> merged;
    qsizetype next = 0;
    for (const Hunk &hunk : std::as_const(hunks)) {
        if (hunk.first < next)
            return std::nullopt;
        merged += lines.mid(next, hunk.first - next) + hunk.lines;
        next = hunk.end;
    }
    QString text;
    for (const QStringView line : merged + lines.mid(next))
        text.append(line).append(u'\n');
    text.chop(1);
    return text;
}

} // namespace daybook::sequences

#include "core/transfer/past/Commit.h"

#include <QRegularExpression>

#include <array>

namespace daybook::past {
namespace {

Instant commitTime(const QByteArray &seconds)
{
    constexpr qint64 EndOfYear9999 = 253'402'300'799;
    return Instant(std::chrono::seconds(std::clamp<qint64>(seconds.toLongLong(), 0, EndOfYear9999)));
}

bool isPartialRevert(const Commit &commit)
{
    static const QRegularExpression partly(uR"(\b(?:partial(?:ly)?|partly) revert|\breverts? (?:parts?|some) of\b)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    return commit.subject.contains(partly) || commit.body.contains(partly);
}

} // namespace

std::optional<Commit> Commit::read(Pieces &fields)
{
    std::array<QByteArray, 8> values; // The first is git's own heading.
    for (QByteArray &value : values) {
        if (!fields.next())
            return std::nullopt;
        value = fields.piece().toByteArray();
    }
    const QString message = QString::fromUtf8(values[7]).remove(u'\r').trimmed();
    const qsizetype lineEnd = message.indexOf(u'\n');
    return Commit{.hash = values[1],
                  .parents = values[2].isEmpty() ? QByteArrayList() : values[2].split(' '),
                  .author = QString::fromUtf8(values[3]),
                  .email = QString::fromUtf8(values[4]),
                  .authored = commitTime(values[5]),
                  .committed = commitTime(values[6]),
                  .subject = message.left(lineEnd).trimmed(),
                  .body = lineEnd < 0 ? QString() : message.mid(lineEnd).trimmed()};
}

bool Commit::isByBot() const
{
    static const QRegularExpression bot(
        uR"(\[bot\]|[-_]bot <|<(?:[\w.+-]*[-_])?bot@| bot <no-?reply@)"
        R"(|^(?:dependabot|renovate(?: ?bot)?|greenkeeper|github[- ]actions?|semantic-release|pre-commit-ci) <)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression agent(
        uR"(^(?:claude|copilot|codex|chatgpt|gemini|cursor|devin|google-labs-jules)\b)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return bot.match(author + u" <"_s + email).hasMatch() && !author.contains(agent);
}

bool Commit::isBareMerge() const
{
    static const QRegularExpression madeUp(uR"(^(?:(?:Auto ?|Rollup )?[Mm]erged?\b|$))"_s);
    if (parents.size() < 2 || !subject.contains(madeUp))
        return false;
    // A forge puts the request's title below its own line.
    const bool isByForge = subject.startsWith(u"Merge pull request") || body.contains(u"See merge request");
    const QString words = ownWords();
    return words.isEmpty() || (isByForge && !words.contains(u'\n'));
}

bool Commit::isFixup() const
{
    return (subject.startsWith(u"fixup! ") || subject.startsWith(u"squash! ")) && body.isEmpty();
}

QString Commit::ownWords() const
{
    static const QRegularExpression added(
        uR"(^(?:[\w-]+-(?:[Bb]y|Id|on): .*|\(cherry picked from .*|See merge request .*|(?:Closes|Fixes) #\d+)"
        R"(|#? ?Conflicts:|#?\t.*|#|\* .*:(?: \(\d+ commits\))?(?:\n  .*)*)$)"_s,
        QRegularExpression::MultilineOption);
    return QString(body).remove(added).trimmed();
}

QByteArrayList Commit::revertedHashes() const
{
    static const QRegularExpression reverts(
        uR"(\breverts?\s+(?:commits?:?\s+)?((?:[0-9a-f]{7,64}\b(?:,?\s+(?:and\s+)?(?:commit\s+)?)?)+))"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression hashIn(uR"([0-9a-f]{7,64})"_s);
    QByteArrayList hashes;
    const QString message = subject + u'\n' + body;
    if (!message.contains(u"evert") || isPartialRevert(*this))
        return hashes;
    for (const QRegularExpressionMatch &sentence : reverts.globalMatch(message)) {
        for (const QRegularExpressionMatch &each : hashIn.globalMatch(sentence.captured(1)))
            hashes << each.captured().toLatin1();
    }
    return hashes;
}

QString Commit::revertedSubject() const
{
    static const QRegularExpression quoting(uR"re(^Revert "(.+)"(?: \(#\d+\))?$)re"_s);
    return subject.startsWith(u"Revert") && !isPartialRevert(*this) ? quoting.match(subject).captured(1) : QString();
}

} // namespace daybook::past

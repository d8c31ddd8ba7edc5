#include "core/transfer/past/Transcript.h"

#include "core/base/Limits.h"
#include "core/time/TimeText.h"
#include "core/transfer/past/Prose.h"

#include <QDir>
#include <QRegularExpression>

namespace daybook::past {
namespace {

constexpr qsizetype AskedLength = 1'500;
constexpr qsizetype ConcludedLength = 4'000;
constexpr qsizetype RemarkLength = 600;
constexpr qsizetype MostRemarks = 4;
constexpr qsizetype MostFailuresPerTurn = 12;
constexpr qsizetype MostOpenFailures = 8;
constexpr qsizetype MostStepsOfFix = 5;

/// A path of Windows becomes one that this system takes for absolute.
QString portablePath(const QString &path, const QString &folder)
{
    const bool hasDrive = path.size() > 2 && path[1] == u':' && (path[2] == u'\\' || path[2] == u'/');
    if (hasDrive) {
        const QString spelled = path[0].toUpper() + path.sliced(1).replace(u'\\', u'/');
        return QDir::cleanPath(QDir::isAbsolutePath(spelled) ? spelled : u'/' + spelled);
    }
    return QDir::cleanPath(QDir::fromNativeSeparators(path).startsWith(u'/') ? path : folder + u'/' + path);
}

void appendOnce(QStringList &list, const QString &text, qsizetype most)
{
    if (!text.isEmpty() && list.size() < most && !list.contains(text))
        list << text;
}

/// Between tools an agent mostly announces its next step. Reasons and findings are longer, or say that they are.
qsizetype weightOfRemark(const QString &text)
{
    constexpr qsizetype LeastLength = 120;
    static const QRegularExpression reason(
        uR"(\b(?:because|since|instead of|rather than|so that|root cause|the (?:cause|reason|problem|issue|bug) (?:is|was))\b)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const qsizetype length = std::min(text.size(), RemarkLength);
    if (reason.match(text.left(RemarkLength)).hasMatch())
        return RemarkLength + length;
    return length < LeastLength ? 0 : length;
}

/// What Daybook's own commands answer is in the store already, and a client's command that got no reply is no work.
bool isWorthKeeping(const Turn &turn)
{
    static const QRegularExpression command(uR"(^/[\w:-]+(?:\s|$))"_s);
    if (turn.prompt.startsWith(u"/journal-") || turn.prompt.startsWith(u"/daybook:"))
        return false;
    return turn.hasReply() || (!turn.prompt.isEmpty() && !command.match(turn.prompt).hasMatch());
}

} // namespace

qsizetype Turn::characters() const
{
    qsizetype count = prompt.size() + answer.size();
    for (const QString &remark : remarks)
        count += remark.size();
    for (const Failure &failure : failures)
        count += failure.command.text.size() + failure.command.error.size() + failure.explanation.size();
    return count;
}

void TranscriptBuilder::identify(const QString &id)
{
    if (m_transcript.id.isEmpty())
        m_transcript.id = safeText(id, limits::TagCharacters);
}

void TranscriptBuilder::setScene(const QString &isoTime, const QString &folder, const QString &branch)
{
    m_time = parseIsoTime(isoTime, QTimeZone::utc()).value_or(m_time);
    if (!folder.isEmpty())
        m_folder = portablePath(folder, {});
    if (m_transcript.folder.isEmpty())
        m_transcript.folder = m_folder;
    if (!branch.isEmpty())
        m_branch = branch == u"HEAD" ? QString() : branch;
}

void TranscriptBuilder::ask(const QString &prompt)
{
    const QString asked = keptProse(prompt, AskedLength);
    const bool isRepeated = m_isInTurn && m_said.isEmpty() && m_transcript.turns.last().prompt == asked;
    if (isRepeated)
        return;
    closeTurn();
    turn().prompt = asked;
}

void TranscriptBuilder::say(const QString &text)
{
    constexpr qsizetype MostHeld = 50;
    if (QStringView(text).trimmed().isEmpty() || (!m_said.isEmpty() && m_said.last().text == text))
        return;
    turn();
    if (m_said.size() >= MostHeld) {
        m_said.erase(std::ranges::min_element(
            m_said, {}, [](const Said &said) { return said.isAgreed ? ConcludedLength : weightOfRemark(said.text); }));
    }
    m_said.append({QStringView(text).isValidUtf16() ? text : keptProse(text, ConcludedLength)});
    for (const Open &open : std::as_const(m_open)) {
        if (QString &explanation = failure(open).explanation; explanation.isEmpty())
            explanation = keptProse(text, RemarkLength);
    }
}

void TranscriptBuilder::agree(const QString &text)
{
    turn();
    if (!text.isEmpty())
        m_said.append({keptProse(text, ConcludedLength), true});
}

void TranscriptBuilder::edit(const QString &path)
{
    if (path.isEmpty())
        return;
    const QString file = portablePath(path, m_folder);
    appendOnce(turn().files, file, limits::FilesPerRecord);
    for (const Open &open : std::as_const(m_open))
        appendOnce(failure(open).files, file, MostStepsOfFix);
}

void TranscriptBuilder::run(const ShellCommand &command)
{
    if (command.isLookup)
        return;
    bool isKnown = false;
    m_open.removeIf([&](const Open &open) {
        Failure &earlier = failure(open);
        const bool isAgain = earlier.command.isVariantOf(command);
        if (!command.hasFailed && earlier.command.text != command.text && !earlier.commands.contains(command.text)) {
            earlier.commands << command.text;
            if (earlier.commands.size() > MostStepsOfFix)
                earlier.commands.removeFirst();
        }
        if (isAgain && command.hasFailed && earlier.command.error == command.error) {
            isKnown = true;
            return false;
        }
        earlier.isFixed = isAgain && !command.hasFailed;
        return isAgain;
    });
    QList<Failure> &failures = turn().failures;
    if (!command.hasFailed || isKnown || failures.size() >= MostFailuresPerTurn)
        return;
    m_open.append({m_transcript.turns.size() - 1, failures.size()});
    failures.append({.command = command});
    if (m_open.size() > MostOpenFailures)
        m_open.removeFirst();
}

void TranscriptBuilder::addEditsOf(const Transcript &subagent)
{
    QList<Turn> &turns = m_transcript.turns;
    for (const Turn &work : subagent.turns) {
        const auto during =
            std::find_if(turns.rbegin(), turns.rend(), [&work](const Turn &own) { return own.start <= work.start; });
        for (const QString &file : during == turns.rend() ? QStringList() : work.files)
            appendOnce(during->files, file, limits::FilesPerRecord);
    }
}

Transcript TranscriptBuilder::finish()
{
    closeTurn();
    m_transcript.turns.removeIf([](const Turn &each) { return !isWorthKeeping(each); });
    return std::move(m_transcript);
}

Turn &TranscriptBuilder::turn()
{
    if (!std::exchange(m_isInTurn, true))
        m_transcript.turns.append({.start = m_time});
    Turn &current = m_transcript.turns.last();
    current.end = std::max(current.end, m_time);
    current.branch = m_branch;
    appendOnce(current.folders, m_folder, limits::FilesPerRecord);
    return current;
}

void TranscriptBuilder::closeTurn()
{
    QList<Said> said = std::exchange(m_said, {});
    if (!std::exchange(m_isInTurn, false) || said.isEmpty())
        return;
    Turn &closed = m_transcript.turns.last();
    closed.answer = keptProse(said.takeLast().text, ConcludedLength);

    QList<std::pair<qsizetype, qsizetype>> ranked; // Minus its weight, and its place.
    for (qsizetype place = 0; place < said.size(); ++place) {
        if (const qsizetype weight = said[place].isAgreed ? ConcludedLength : weightOfRemark(said[place].text))
            ranked.append({-weight, place});
    }
    std::ranges::sort(ranked);
    ranked.resize(std::min(ranked.size(), MostRemarks));
    std::ranges::sort(ranked, {}, &std::pair<qsizetype, qsizetype>::second);
    for (const auto &[weight, place] : std::as_const(ranked))
        closed.remarks << (said[place].isAgreed ? said[place].text : keptProse(said[place].text, RemarkLength));
}

} // namespace daybook::past

#include "core/transfer/past/CommitPlan.h"

#include "core/base/Names.h"
#include "core/records/Identity.h"
#include "core/records/RecordTable.h"
#include "core/transfer/past/Past.h"

namespace daybook::past {

void CommitPlan::take(const Commit &commit)
{
    if (commit.isBareMerge()) {
        ++m_outcome.bareMerges;
        m_entries[commit.hash] = QUuid();
        return;
    }
    if (commit.isByBot() || commit.isFixup()) {
        ++(commit.isFixup() ? m_outcome.repeated : m_outcome.byBots);
        return;
    }
    Wanted wanted{.hash = commit.hash};
    const QUuid key = identify(commit, wanted);
    if (wanted.uid.isNull()) {
        ++m_outcome.repeated;
        m_entries[commit.hash] = m_namesakes[key].uid;
        return;
    }
    const bool isKnown = isInStore(commit, wanted.uid);
    for (const QUuid &reverted : revertedBy(commit)) {
        if (!wanted.replaces.contains(reverted) && wanted.replaces.size() < limits::ReplacedPerEntry)
            wanted.replaces << reverted;
        m_reverts.insert(reverted, wanted.uid);
    }
    m_namesakes[key].uid = m_entries[commit.hash] = m_bySubject[qHash(commit.subject)] = wanted.uid;
    if (isKnown) {
        ++m_outcome.known;
    } else {
        noteReworded(commit);
        m_outcome.wanted << wanted;
    }
}

CommitPlan::Outcome CommitPlan::finish()
{
    QSet<QUuid> reworded(m_outcome.reworded.cbegin(), m_outcome.reworded.cend());
    for (const auto &[hash, uid] : m_entries)
        reworded.remove(uid);
    m_outcome.reworded = reworded.values();
    return std::move(m_outcome);
}

/// Gives `wanted` its uid, unless the commit only repeats an earlier one. Returns what namesakes share.
QUuid CommitPlan::identify(const Commit &commit, Wanted &wanted)
{
    const QUuid key = derivedUid({u"commit"_s, commit.email.toLower(),
                                  QString::number(commit.authored.time_since_epoch() / 1s), commit.subject});
    Namesake &last = m_namesakes[key];
    const size_t words = qHash(commit.ownWords());
    // A script can make several in a second. A copy is neither the child of its original nor made in that second.
    const bool isTwin =
        commit.parents.contains(last.hash) || (commit.committed == commit.authored && words != last.words);
    wanted.isReapplied = m_reverts.contains(last.uid);
    if (wanted.isReapplied)
        wanted.replaces << m_reverts.value(last.uid);
    if (last.count == 0 || isTwin || wanted.isReapplied) {
        wanted.uid = last.count == 0 ? key : derivedUid({u"namesake"_s, key.toString(), QString::number(last.count)});
        last = {commit.hash, wanted.uid, words, last.count + 1};
    }
    return key;
}

QList<QUuid> CommitPlan::revertedBy(const Commit &commit)
{
    QList<QUuid> reverted;
    for (const QByteArray &start : commit.revertedHashes()) {
        const auto found = m_entries.lower_bound(start);
        if (found == m_entries.end() || !found->first.startsWith(start))
            continue;
        if (!found->second.isNull()) {
            reverted << found->second;
            continue;
        }
        const QString merge = QString::fromLatin1(found->first);
        for (const QByteArray &merged : listCommits({merge, u"--not"_s, merge + u'^'})) {
            if (const auto entry = m_entries.find(merged); entry != m_entries.end() && !entry->second.isNull())
                reverted << entry->second;
        }
    }
    // The hash in its message is stale once the two have been rebased.
    if (const QString subject = commit.revertedSubject(); reverted.isEmpty() && !subject.isEmpty()) {
        if (const QUuid entry = m_bySubject.value(qHash(subject)); !entry.isNull())
            reverted << entry;
    }
    return reverted;
}

/// Changes `uid` if it is taken by another repository's commit, as when a script made the same one in several.
bool CommitPlan::isInStore(const Commit &commit, QUuid &uid)
{
    if (!records::idOf(m_sql, uid))
        return false;
    const Record record = records::byUid(m_sql, uid).value();
    const bool isThisOne =
        !record.hasText() || record.commit == QLatin1StringView(commit.hash) || isOnAnyBranch(record.commit);
    if (isThisOne || isSameProject(record.project, m_project))
        return isThisOne && record.state != State::Retracted;
    uid = derivedUid({u"elsewhere"_s, uid.toString(), projectKey(m_project)});
    return isInStore(commit, uid);
}

/// Amending a subject keeps the author's date.
void CommitPlan::noteReworded(const Commit &commit)
{
    const KeyRange second = secondOfKey(firstKeyAt(Kind::Entry, commit.authored));
    if (!records::lastKey(m_sql, second))
        return;
    constexpr int MostLookedAt = 20;
    int lookedAt = 0;
    records::forEachLive(m_sql, second, [&](Record &&entry) {
        if (entry.source == GitSourceName && isSameProject(entry.project, m_project)
            && entry.properties.value(u"author"_s).contains(commit.author.toUtf8()) && !isOnAnyBranch(entry.commit))
            m_outcome.reworded << entry.uid;
        return ++lookedAt < MostLookedAt;
    });
}

bool CommitPlan::isOnAnyBranch(const QString &hash)
{
    if (!m_reachable) {
        const QByteArrayList all =
            listCommits({u"--ignore-missing"_s, u"HEAD"_s, u"--branches"_s, u"--remotes"_s, u"--tags"_s});
        m_reachable.emplace(all.cbegin(), all.cend());
    }
    return m_reachable->contains(hash.toLatin1());
}

QByteArrayList CommitPlan::listCommits(const QStringList &which)
{
    Spool hashes;
    readFromGit(m_repository, QStringList{u"rev-list"_s} + which << u"--"_s, m_task, hashes);
    return hashes.from().readAll().split('\n');
}

} // namespace daybook::past

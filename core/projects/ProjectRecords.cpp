#include "core/projects/ProjectRecords.h"

#include "core/projects/RepositoryEvidence.h"
#include "core/records/Identity.h"
#include "core/records/RecordTable.h"

namespace daybook {
namespace {

constexpr QStringView AliasesPrefix = u"aliases: ";

QUuid projectUid(const QString &body)
{
    return derivedUid({u"project"_s, body});
}

void addProjectRecord(Transaction &tx, const QString &body, const QString &name)
{
    if (!records::byUid(tx.sql(), projectUid(body)))
        tx.create(Kind::Project, {.createdAt = tx.now(), .title = name, .body = body}, projectUid(body));
}

void absorb(NamedRepository &repository, const NamedRepository &other)
{
    repository.records += other.records;
    repository.marks += other.marks;
    std::ranges::sort(repository.records, {}, [](const Record &record) {
        return std::tuple(!ProjectRecords::isRoot(record), record.createdAt, record.body);
    });
}

} // namespace

bool NamedRepository::hasRoot() const
{
    return std::ranges::any_of(records, ProjectRecords::isRoot);
}

bool NamedRepository::hasRemote() const
{
    return std::any_of(marks.cbegin(), marks.cend(), isRemoteMark);
}

QString NamedRepository::nameFor(const QString &current, const QString &commit) const
{
    const auto isCurrent = [&](const Record &record) {
        return ProjectRecords::isRoot(record) && record.title == current;
    };
    if (std::ranges::any_of(records, isCurrent))
        return current;
    const auto own = std::ranges::find(records, commit, &Record::body);
    return own == records.end() ? records.value(0).title : own->title;
}

QStringList NamedRepository::names() const
{
    QStringList all;
    for (const Record &record : records)
        all << record.title;
    return all;
}

ProjectRecords::ProjectRecords(Connection &sql)
{
    QHash<QString, qsizetype> places; // Of each mark's repository in m_all.
    for (const Record &record : records::liveOfKind(sql, Kind::Project)) {
        const QStringList marks =
            isRoot(record) ? QStringList{record.body} : record.body.sliced(AliasesPrefix.size()).split(u' ');
        NamedRepository joined{{record}, {marks.cbegin(), marks.cend()}};
        for (const QString &mark : marks) {
            if (const auto place = places.constFind(mark); place != places.cend())
                absorb(joined, std::exchange(m_all[*place], {}));
        }
        for (const QString &mark : std::as_const(joined.marks))
            places.insert(mark, m_all.size());
        m_all << joined;
    }
    m_all.removeIf([](const NamedRepository &repository) { return repository.records.isEmpty(); });
}

QSet<QString> ProjectRecords::marks() const
{
    QSet<QString> all;
    for (const NamedRepository &repository : m_all)
        all += repository.marks;
    return all;
}

NamedRepository ProjectRecords::withAnyOf(const QStringList &marks) const
{
    NamedRepository found;
    for (const NamedRepository &repository : m_all) {
        if (std::ranges::any_of(marks, [&](const QString &mark) { return repository.marks.contains(mark); }))
            absorb(found, repository);
    }
    return found;
}

bool ProjectRecords::joins(const QStringList &marks) const
{
    const QSet<QString> wanted(marks.cbegin(), marks.cend());
    return std::ranges::any_of(m_all, [&](const NamedRepository &known) { return known.marks.contains(wanted); });
}

const NamedRepository *ProjectRecords::named(const QString &name) const
{
    const auto found =
        std::ranges::find_if(m_all, [&](const NamedRepository &known) { return known.names().contains(name); });
    return found == m_all.end() ? nullptr : &*found;
}

bool ProjectRecords::isRoot(const Record &record)
{
    return !record.body.startsWith(AliasesPrefix);
}

bool ProjectRecords::wasRemoved(Connection &sql, const QString &root)
{
    const std::optional<Record> record = records::byUid(sql, projectUid(root));
    return record && !record->isLive();
}

void ProjectRecords::addRoot(Transaction &tx, const QString &root, const QString &name)
{
    addProjectRecord(tx, root, name);
}

void ProjectRecords::addAliases(Transaction &tx, QStringList marks, const QString &name)
{
    marks.sort();
    marks.removeDuplicates();
    addProjectRecord(tx, AliasesPrefix.toString() + marks.join(u' '), name);
}

} // namespace daybook

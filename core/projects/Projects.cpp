#include "core/projects/Projects.h"

#include "core/base/Names.h"
#include "core/projects/Naming.h"
#include "core/projects/OptOuts.h"
#include "core/projects/ProjectRecords.h"

#include <QFileInfo>

namespace daybook {
namespace {

/// Adds what the records do not yet say about the checkout's repository.
void recordRepository(Transaction &tx, const Checkout &checkout, const QString &name)
{
    if (!checkout.root.isEmpty())
        ProjectRecords::addRoot(tx, checkout.root, name);
    // Every shallow clone is cut off at another commit, which alone is not worth a record.
    const ProjectRecords known(tx.sql());
    const bool needsOwnCommit = checkout.marks.isEmpty() || known.marks().contains(checkout.ownCommit);
    if (!known.joins(needsOwnCommit ? checkout.allMarks() : checkout.marks))
        ProjectRecords::addAliases(tx, checkout.allMarks(), name);
}

} // namespace

Result<QString> Projects::detect(const QString &folder)
{
    const auto repository = Repository::containing(folder);
    return repository ? projectOf(*repository) : QString();
}

Result<Workplace> Projects::locate(const QString &folder)
{
    const auto repository = Repository::containing(folder);
    const Result<QString> project = repository ? projectOf(*repository) : QString();
    RETURN_IF_FAILED(project);
    return Workplace{folder, repository, *project};
}

Result<QString> Projects::projectOf(const Repository &repository)
{
    const QString home = repository.home();
    const QString stamp = repository.stamp();

    Checkout checkout;
    QSet<QString> knownMarks;
    const auto known = m_store.readSettings([&](Connection &sql) -> Result<std::optional<Naming>> {
        checkout = Checkout::load(sql, repository);
        if (checkout.stamp == stamp)
            return std::optional(Naming::of(sql, checkout, home));
        knownMarks = ProjectRecords(sql).marks();
        return std::optional<Naming>();
    });
    RETURN_IF_FAILED(known);
    if (*known && (*known)->name == checkout.name)
        return (*known)->project;

    const std::optional<RepositoryEvidence> evidence =
        *known ? std::nullopt : std::optional(RepositoryEvidence::of(repository, knownMarks));
    const auto withoutRecording = [&] {
        return m_store.readSettings([&](Connection &sql) -> Result<QString> {
            if (evidence)
                checkout.learn(sql, *evidence);
            const Naming naming = Naming::of(sql, checkout, home);
            if (naming.basis != Naming::Basis::New)
                return naming.project;
            return mostOptedOut(sql, {QFileInfo(home).fileName(), naming.project});
        });
    };
    // Its first commit is yet to come, or git failed, so it has to be asked again.
    if (evidence && !evidence->hasCommits)
        return withoutRecording();

    Result<QString> recorded = m_store.write(m_caller, Action::NameProject, [&](Transaction &tx) -> Result<QString> {
        if (evidence)
            checkout.learn(tx.sql(), *evidence);
        const Naming naming = Naming::of(tx.sql(), checkout, home);
        if (naming.basis == Naming::Basis::New || naming.basis == Naming::Basis::Records)
            recordRepository(tx, checkout, naming.name);
        checkout.stamp = stamp;
        checkout.name = naming.name;
        checkout.save(tx.sql(), repository);
        return naming.project;
    });
    // A store that cannot be written to is still searched by project.
    return !recorded && recorded.error().code == ErrorCode::Unavailable ? withoutRecording() : recorded;
}

Result<QList<Workplace>> Projects::checkouts() const
{
    return m_store.readSettings([](Connection &sql) -> Result<QList<Workplace>> {
        QList<Workplace> places;
        for (const Repository &repository : Checkout::known(sql))
            places.append({repository.workTree, repository,
                           Naming::of(sql, Checkout::load(sql, repository), repository.home()).project});
        std::ranges::stable_sort(places, std::greater(), [](const Workplace &place) {
            return QFileInfo(place.repository->gitFolder).lastModified().toMSecsSinceEpoch();
        });
        return places;
    });
}

QString Projects::folderOf(const QString &project) const
{
    for (const Workplace &place : project.isEmpty() ? QList<Workplace>() : checkouts().value_or(QList<Workplace>())) {
        if (isSameProject(place.project, project))
            return place.folder;
    }
    return {};
}

Result<QList<Record>> Projects::repositories() const
{
    return m_store.read([](Connection &sql) -> Result<QList<Record>> {
        const ProjectRecords known(sql);
        QList<Record> listed;
        for (const NamedRepository &repository : known.all()) {
            QSet<QString> names;
            for (Record record : repository.records) {
                const bool isRoot = ProjectRecords::isRoot(record);
                if (isRoot ? names.contains(record.title) : !names.isEmpty())
                    continue;
                names << record.title;
                if (!isRoot)
                    record.body.clear();
                listed << record;
            }
        }
        std::ranges::stable_sort(listed, {}, &Record::title);
        return listed;
    });
}

Result<Changed> Projects::rename(RecordId repository, const QString &name)
{
    RETURN_IF_FAILED(checkContent(Kind::Project, {.title = name}, Field::Title));
    return m_store.write(m_caller, Action::Edit, [&](Transaction &tx) -> Result<Changed> {
        const Result<Record> named = liveRecord(tx.sql(), m_caller, repository);
        RETURN_IF_FAILED(named);
        RETURN_IF_FAILED(carryOptOuts(tx.sql(), named->title, name));
        const ProjectRecords known(tx.sql());
        QList<RecordId> ids;
        for (const NamedRepository &each : known.all()) {
            if (std::ranges::count(each.records, repository, &Record::id) == 0)
                continue;
            for (const Record &record : each.records) {
                if (record.title == named->title)
                    ids << record.id;
            }
        }
        return editRecords(tx, ids, [&](const Record &) { return Patch().set(&Content::title, name); });
    });
}

} // namespace daybook

#include "core/projects/Projects.h"

#include "core/platform/FileSystem.h"
#include "core/projects/Repository.h"
#include "core/records/Identity.h"
#include "core/records/RecordTable.h"
#include "core/storage/LocalValues.h"

#include "core/projects/OptOuts.h"
#include <QFileInfo>

namespace daybook {
namespace {

QUuid projectUid(const QString &rootCommit)
{
    return derivedUid({u"project"_s, rootCommit});
}

/// Under this name the store remembers a checkout's root commit. The folder's identity and age are part of it, so
/// another repository that is cloned to the same path is looked up again.
QString checkoutValueName(const Repository &repository)
{
    return u"checkout/%1/%2/%3"_s.arg(
        QString::number(files::identity(repository.commonFolder).inode),
        QString::number(QFileInfo(repository.commonFolder).birthTime().toMSecsSinceEpoch()), repository.commonFolder);
}

/// `app`, else `other/app`, and so on up the path, else the name with the start of the commit.
QString freeProjectName(Connection &sql, const QString &home, const QString &rootCommit)
{
    const QStringList folders = home.split(u'/', Qt::SkipEmptyParts);
    for (qsizetype count = 1; count <= folders.size(); ++count) {
        const QString name = folders.last(count).join(u'/');
        if (!sql.value("SELECT 1 FROM records WHERE kind = ? AND state = 0 AND title = ?", Kind::Project, name))
            return name;
    }
    return QFileInfo(home).fileName() + u'-' + rootCommit.left(8);
}

} // namespace

Result<QString> Projects::detect(const QString &folder)
{
    const auto repository = Repository::containing(folder);
    if (!repository)
        return QString();
    const QString folderName = QFileInfo(repository->home()).fileName();
    const QString valueName = checkoutValueName(*repository);

    const auto known = m_store.read([&](Connection &sql) -> Result<std::optional<Record>> {
        const auto rootCommit = local::value(sql, valueName);
        return rootCommit ? records::byUid(sql, projectUid(*rootCommit)) : std::nullopt;
    });
    RETURN_IF_FAILED(known);
    if (*known)
        return (*known)->isLive() ? (*known)->title : folderName;

    const QString rootCommit = repository->rootCommit();
    if (rootCommit.isEmpty())
        return folderName;
    return m_store.write(m_caller, Action::NameProject, [&](Transaction &tx) -> Result<QString> {
        local::setValue(tx.sql(), valueName, rootCommit);
        if (const auto named = records::byUid(tx.sql(), projectUid(rootCommit)))
            return named->isLive() ? named->title : folderName;
        const QString name = freeProjectName(tx.sql(), repository->home(), rootCommit);
        return tx
            .create(Kind::Project, {.createdAt = tx.now(), .title = name, .body = rootCommit}, projectUid(rootCommit))
            .title;
    });
}

Result<QList<Record>> Projects::repositories() const
{
    return m_store.read([](Connection &sql) -> Result<QList<Record>> {
        return records::all(sql, "WHERE kind = ? AND state = 0 ORDER BY title", Kind::Project);
    });
}

Result<Changed> Projects::rename(RecordId repository, const QString &name)
{
    RETURN_IF_FAILED(checkContent(Kind::Project, {.title = name}, Field::Title));
    return m_store.write(m_caller, Action::Edit, [&](Transaction &tx) -> Result<Changed> {
        const Result<Record> named = liveRecord(tx.sql(), m_caller, repository);
        RETURN_IF_FAILED(named);
        RETURN_IF_FAILED(carryOptOuts(tx.sql(), named->title, name));
        return editRecords(tx, {repository}, [&](const Record &) { return Patch().set(&Content::title, name); });
    });
}

} // namespace daybook

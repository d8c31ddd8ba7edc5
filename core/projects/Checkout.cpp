#include "core/projects/Checkout.h"

#include "core/base/Json.h"
#include "core/platform/FileSystem.h"
#include "core/storage/LocalValues.h"

#include <QDateTime>
#include <QFileInfo>

namespace daybook {
namespace {

/// The folder's identity and age are part of it, so another repository that is cloned to the same path is new.
QString checkoutKey(const Repository &repository)
{
    return u"%1/%2/%3"_s.arg(QString::number(files::identity(repository.commonFolder).inode),
                             QString::number(QFileInfo(repository.commonFolder).birthTime().toMSecsSinceEpoch()),
                             repository.commonFolder);
}

QString checkoutValueName(const Repository &repository)
{
    return u"repository/"_s + checkoutKey(repository);
}

QString markValueName(const QString &mark)
{
    return u"project/"_s + mark;
}

} // namespace

Checkout Checkout::load(Connection &sql, const Repository &repository)
{
    const std::optional<QString> value = local::value(sql, checkoutValueName(repository));
    if (!value) {
        // Daybook 0.1.0 remembered one commit.
        const std::optional<QString> commit = local::value(sql, u"checkout/"_s + checkoutKey(repository));
        return {.ownCommit = commit.value_or(QString()), .isNew = !commit};
    }
    const Json json = parseJson(value->toStdString()).value_or(Json());
    return {.stamp = textMember(json, "stamp"),
            .marks = textMember(json, "marks").split(u' ', Qt::SkipEmptyParts),
            .ownCommit = textMember(json, "own_commit"),
            .root = textMember(json, "root"),
            .remoteName = textMember(json, "remote_name"),
            .name = textMember(json, "name")};
}

QList<Repository> Checkout::known(Connection &sql)
{
    QList<Repository> found;
    for (const QString &key : local::valuesBelow(sql, u"repository/"_s).keys()) {
        const auto repository = Repository::at(QFileInfo(key.section(u'/', 2)).path());
        if (repository && checkoutKey(*repository) == key)
            found.append(*repository);
    }
    return found;
}

void Checkout::save(Connection &sql, const Repository &repository) const
{
    const Json json{{"stamp", stamp}, {"marks", marks.join(u' ')}, {"own_commit", ownCommit},
                    {"root", root},   {"remote_name", remoteName}, {"name", name}};
    local::setValue(sql, checkoutValueName(repository), QString::fromStdString(dumpJson(json)));
    for (const QString &mark : name.isEmpty() ? QStringList() : allMarks())
        local::setValue(sql, markValueName(mark), name);
}

void Checkout::learn(Connection &sql, const RepositoryEvidence &evidence)
{
    marks += evidence.marks;
    for (const Repository &source : evidence.sources)
        marks += load(sql, source).allMarks();
    marks.removeDuplicates();
    if (ownCommit.isEmpty())
        ownCommit = evidence.oldestCommit;
    if (root.isEmpty())
        root = evidence.root;
    remoteName = evidence.remoteName;
}

QStringList Checkout::allMarks() const
{
    return ownCommit.isEmpty() || marks.contains(ownCommit) ? marks : marks + QStringList{ownCommit};
}

QStringList Checkout::namesOfMarks(Connection &sql) const
{
    QStringList names;
    for (const QString &mark : allMarks()) {
        if (const std::optional<QString> known = local::value(sql, markValueName(mark)))
            names << *known;
    }
    return names;
}

} // namespace daybook

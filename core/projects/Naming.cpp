#include "core/projects/Naming.h"

#include "core/projects/OptOuts.h"
#include "core/projects/ProjectRecords.h"

#include <QFileInfo>

namespace daybook {
namespace {

/// `app`, else `other/app`, and so on up the path, else the name with the start of the commit.
QString freeProjectName(const ProjectRecords &known, const Checkout &checkout, const QString &home)
{
    // A shallow clone tends to lie in a folder such as `tmp`, which would then name the ordinary clone too.
    const bool isShallow = checkout.root != checkout.ownCommit;
    if (isShallow && !checkout.remoteName.isEmpty() && !known.named(checkout.remoteName))
        return checkout.remoteName;
    const QStringList folders = home.split(u'/', Qt::SkipEmptyParts);
    for (qsizetype count = 1; count <= folders.size(); ++count) {
        if (const QString name = folders.last(count).join(u'/'); !known.named(name))
            return name;
    }
    return QFileInfo(home).fileName() + u'-' + checkout.ownCommit.left(8);
}

/// The projects that are called as the checkout or its remote is, and that no pair of first commits tells from it.
QStringList lookalikes(const ProjectRecords &known, const Checkout &checkout, bool hasRoot, const QString &folderName)
{
    QStringList names{folderName, checkout.remoteName};
    names.removeIf([&](const QString &name) {
        const NamedRepository *other = known.named(name);
        return name.isEmpty() || (hasRoot && (!other || other->hasRoot()));
    });
    return names;
}

/// The first of the lookalikes that no pair of remotes tells from the checkout either.
QString borrowedName(const ProjectRecords &known, const Checkout &checkout, const QStringList &alike)
{
    const bool hasRemote = std::ranges::any_of(checkout.marks, isRemoteMark);
    for (const QString &name : alike) {
        if (const NamedRepository *other = known.named(name); other && !(hasRemote && other->hasRemote()))
            return name;
    }
    return {};
}

} // namespace

Naming Naming::of(Connection &sql, const Checkout &checkout, const QString &home)
{
    const ProjectRecords known(sql);
    const NamedRepository own = known.withAnyOf(checkout.allMarks());
    const QString folderName = QFileInfo(home).fileName();
    const QStringList alike = lookalikes(known, checkout, own.hasRoot() || !checkout.root.isEmpty(), folderName);
    // An opt-out goes by name and stays on this machine, so it has to outlast a renaming on another.
    QStringList earlier = QStringList{checkout.name} + checkout.namesOfMarks(sql);
    earlier.removeAll(QString());
    // One can also be given in advance, for the name that a checkout is expected to get.
    QStringList expected{folderName, checkout.remoteName};
    expected.removeIf([&](const QString &name) { return !checkout.isNew || name.isEmpty() || known.named(name); });

    const auto settled = [&](Basis basis, const QStringList &names) {
        const QString name = mostOptedOut(sql, names + earlier + expected);
        return Naming{basis, name, mostOptedOut(sql, QStringList{name} + alike)};
    };
    if (!own.records.isEmpty())
        return settled(Basis::Records, QStringList{own.nameFor(checkout.name, checkout.ownCommit)} + own.names());
    if (!earlier.isEmpty())
        return settled(Basis::Withdrawn, {});
    if (std::ranges::any_of(checkout.allMarks(),
                            [&](const QString &mark) { return ProjectRecords::wasRemoved(sql, mark); }))
        return settled(Basis::Withdrawn, {folderName});

    const QString borrowed = checkout.root.isEmpty() ? borrowedName(known, checkout, alike) : QString();
    const QString name = borrowed.isEmpty()
                             ? mostOptedOut(sql, QStringList{freeProjectName(known, checkout, home)} + expected)
                             : borrowed;
    const QString project = mostOptedOut(sql, QStringList{name} + alike);
    // Records of its own would sync, and tell of a repository that may be the excluded one.
    if (!borrowed.isEmpty() || project != name)
        return {Basis::Likeness, {}, project};
    return {Basis::New, name, name};
}

} // namespace daybook

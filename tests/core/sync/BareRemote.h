#pragma once

#include "core/sync/Sync.h"
#include "tests/core/merge/Machine.h"
#include "tests/support/Program.h"

namespace daybook::test {

/// An empty bare repository on this machine.
struct BareRemote
{
    BareRemote() { home.git(home.folder.path(), {u"init"_s, u"--bare"_s, u"--initial-branch=trunk"_s, url}); }

    Home home;
    QString url = home.path(u"remote.git"_s);

    Result<sync::Report> trySync(Machine &machine) const { return sync::run(machine.store, {.remote = url}); }
    /// Syncs each in turn.
    template <typename... Machines>
    void sync(Machines &...machines) const
    {
        (must(trySync(machines)), ...);
    }

    QString head() const { return home.git(url, {u"rev-parse"_s, u"HEAD"_s}); }
    /// All lines of the current files.
    QString text() const { return home.git(url, {u"grep"_s, u"-h"_s, u""_s, u"HEAD"_s}); }
    /// Everything that was ever pushed.
    QString history() const { return home.git(url, {u"log"_s, u"--patch"_s}); }
    QStringList deviceFiles() const
    {
        return home.git(url, {u"ls-tree"_s, u"-r"_s, u"--name-only"_s, u"HEAD"_s, u"devices"_s})
            .split(u'\n', Qt::SkipEmptyParts);
    }

    /// Changes one file by hand, in an ordinary clone.
    void rewrite(const QString &path, const std::function<QByteArray(const QByteArray &)> &change) const
    {
        const QTemporaryDir clone;
        const QString file = clone.filePath(path);
        home.git(clone.path(), {u"clone"_s, url, u"."_s});
        writeFile(file, change(QFile::exists(file) ? readFile(file) : QByteArray()));
        home.git(clone.path(), {u"add"_s, u"."_s});
        home.git(clone.path(), {u"commit"_s, u"-m"_s, u"By hand"_s});
        home.git(clone.path(), {u"push"_s, u"origin"_s, u"HEAD:trunk"_s});
    }
};

} // namespace daybook::test

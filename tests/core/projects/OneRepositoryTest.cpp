#include "core/platform/Paths.h"
#include "core/projects/Projects.h"
#include "core/records/Identity.h"
#include "core/settings/CaptureSettings.h"
#include "core/sync/Settings.h"
#include "tests/core/sync/BareRemote.h"

#include <QDir>
#include <QScopeGuard>

namespace daybook::test {

/// Every way to have a checkout of one repository gives one project. No address here is ever contacted.
class OneRepositoryTest : public QObject
{
    Q_OBJECT

    /// The repository `server/app` with three commits, and `app`, its ordinary clone from a host.
    struct Clones : Home
    {
        Clones()
        {
            makeRepository(u"server/app"_s);
            in("server/app", "commit --allow-empty -m second");
            in("server/app", "commit --allow-empty -m third");
            clone("app", "", "git@git.invalid:me/app.git");
        }

        QString in(const char *where, const char *command) const
        {
            return git(path(QString::fromUtf8(where)), QString::fromUtf8(command).split(u' ')).trimmed();
        }

        /// With a `url`, the clone looks as if it came from there.
        void clone(const char *where, const char *options, const char *url, const char *from = "server/app") const
        {
            const QString target = path(QString::fromUtf8(where));
            git(folder.path(), QStringList{u"clone"_s} + QString::fromUtf8(options).split(u' ', Qt::SkipEmptyParts)
                                   + QStringList{u"file://"_s + path(QString::fromUtf8(from)), target});
            if (url)
                git(target, {u"remote"_s, u"set-url"_s, u"origin"_s, QString::fromUtf8(url)});
        }

        /// Another repository whose folder and remote are called `app` too.
        void cloneUnrelated(const char *where, const char *options) const
        {
            makeRepository(u"server/theirs"_s);
            in("server/theirs", "commit --allow-empty -m more");
            clone(where, options, "https://git.invalid/them/app", "server/theirs");
        }

        QString project(TempStore &machine, const char *where) const
        {
            machine.clock.advance(1s);
            return must(Projects(machine.store, Caller::hook()).detect(path(QString::fromUtf8(where))));
        }
    };

    static QList<Record> listed(TempStore &machine)
    {
        return must(Projects(machine.store, Caller::window()).repositories());
    }

    static void exclude(TempStore &machine, const QString &project)
    {
        must(sync::setProjectExcluded(machine.store, project, true));
    }

    static void addAsFirstRelease(TempStore &machine, const QString &commit, const QString &name)
    {
        machine.clock.advance(1s);
        must(machine.store.write(Caller::hook(), Action::NameProject, [&](Transaction &tx) -> Result<> {
            tx.create(Kind::Project, {.createdAt = tx.now(), .title = name, .body = commit},
                      derivedUid({u"project"_s, commit}));
            return {};
        }));
    }

private slots:
    void everyCheckoutHasOneName()
    {
        const Clones c;
        c.clone("shallow", "--depth=1", "https://me:hunter2@GIT.invalid:8443/me/app/");
        c.clone("shallow-ssh", "--depth=2", "ssh://git@git.invalid/me/app.git");
        c.clone("shallow-local", "--depth=1", nullptr, "app");
        c.clone("fork", "", "https://git.invalid/you/forked");
        c.clone("shallow-fork", "--depth=1", "https://git.invalid/you/forked");
        c.in("shallow-fork", "remote add upstream https://git.invalid/me/app.git");
        c.clone("orphan", "", "https://git.invalid/you/pages");
        c.in("orphan", "checkout --orphan pages");
        c.in("orphan", "commit --allow-empty -m pages");
        c.clone("amended", "", "https://git.invalid/you/amended");
        c.in("amended", "reset --hard HEAD~2");
        c.in("amended", "commit --amend --allow-empty -m reworded");
        c.in("shallow", "worktree add ../linked");

        for (const char *other :
             {"shallow", "shallow-ssh", "shallow-local", "fork", "shallow-fork", "orphan", "amended", "linked"}) {
            for (const auto &[first, second] : {std::pair("app", other), std::pair(other, "app")}) {
                Machine laptop;
                Machine desktop;
                const QString name = c.project(laptop, first);
                desktop.mergeFrom(laptop);
                QCOMPARE(c.project(laptop, second), name);
                QCOMPARE(c.project(desktop, second), name);
                QCOMPARE(listed(laptop).size(), 1);
            }
        }
    }

    void aKnownCheckoutNeedsNoGitAndNoWrite()
    {
        NEEDS_UNIX("sh");
        const Clones c;
        c.clone("shallow", "--depth=1", "https://git.invalid/me/app");
        TempStore t;
        QCOMPARE(c.project(t, "shallow"), u"app"_s);
        c.in("shallow", "checkout -b topic --track origin/main");

        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        writeFile(c.path(u"bin/git"_s), "#!/bin/sh\n: >\"$0.ran\"\n");
        QVERIFY(QFile::setPermissions(c.path(u"bin/git"_s), QFile::ReadOwner | QFile::ExeOwner));
        qputenv("PATH", c.path(u"bin"_s).toUtf8());
        Connection watcher(t.store.path());
        const auto version = watcher.value("PRAGMA data_version");
        QCOMPARE(c.project(t, "shallow"), u"app"_s);
        QCOMPARE(watcher.value("PRAGMA data_version"), version);
        QVERIFY(!QFile::exists(c.path(u"bin/git.ran"_s)));
    }

    void anAmendedFirstCommitNeedsNoRemote()
    {
        const Clones c;
        c.makeRepository(u"solo"_s);
        c.clone("before", "", "https://git.invalid/me/solo", "solo");
        c.in("solo", "commit --amend --allow-empty -m reworded");
        c.clone("after", "", nullptr, "solo");
        TempStore t;
        for (const char *where : {"before", "after", "solo"})
            QCOMPARE(c.project(t, where), u"before"_s);
    }

    void aShallowForkJoinsOnceAHistoryShowsIt()
    {
        const Clones c;
        c.clone("forked", "--depth=1", "https://git.invalid/you/forked");
        TempStore shallowFirst;
        QCOMPARE(c.project(shallowFirst, "forked"), u"forked"_s);
        QCOMPARE(listed(shallowFirst).first().body, QString());
        QCOMPARE(c.project(shallowFirst, "app"), u"forked"_s);

        TempStore t;
        QCOMPARE(c.project(t, "app"), u"app"_s);
        QCOMPARE(c.project(t, "forked"), u"forked"_s);
        c.in("forked", "fetch --unshallow ../server/app");
        QCOMPARE(c.project(t, "forked"), u"app"_s);
        QCOMPARE(listed(t).size(), 1);
    }

    void unrelatedRepositoriesStayApart()
    {
        const Clones c;
        c.cloneUnrelated("shallow/app", "--depth=1");
        c.makeRepository(u"vendoring/app"_s);
        c.in("vendoring/app", "remote add -f library ../../server/app");
        c.in("vendoring/app", "merge --allow-unrelated-histories -m vendored library/main");
        TempStore t;
        for (const char *where : {"app", "shallow/app", "vendoring/app"})
            QCOMPARE(c.project(t, where), QString::fromUtf8(where));
    }

    void withoutEvidenceAnOptOutWins()
    {
        const Clones c;
        c.cloneUnrelated("shallow/app", "--depth=1");
        TempStore t;
        QCOMPARE(c.project(t, "app"), u"app"_s);
        QCOMPARE(c.project(t, "shallow/app"), u"shallow/app"_s);
        {
            const auto forget = qScopeGuard([] { QFile::remove(paths::configFile()); });
            QVERIFY_OK(CaptureSettings{.excludedProjects = {u"app"_s}}.save());
            QCOMPARE(c.project(t, "shallow/app"), u"app"_s);
        }
        exclude(t, u"app"_s);
        QCOMPARE(c.project(t, "shallow/app"), u"app"_s);
        c.in("shallow/app", "fetch --unshallow ../../server/theirs");
        QCOMPARE(c.project(t, "shallow/app"), u"shallow/app"_s);
    }

    void anOptOutMayComeBeforeAnyCheckout()
    {
        const Clones c;
        c.clone("ci", "--depth=1", nullptr);
        c.clone("secret", "", nullptr);
        TempStore byRemote;
        exclude(byRemote, u"app"_s);
        QCOMPARE(c.project(byRemote, "ci"), u"app"_s);

        TempStore byFolder;
        exclude(byFolder, u"secret"_s);
        QCOMPARE(c.project(byFolder, "ci"), u"app"_s);
        for (const char *where : {"secret", "ci", "secret"})
            QCOMPARE(c.project(byFolder, where), u"secret"_s);
    }

    void theFirstReleasesRecordsKeepNaming()
    {
        const Clones c;
        c.clone("new/app", "--depth=1", "https://git.invalid/me/app");
        c.clone("split", "--depth=2", "https://git.invalid/me/app");
        TempStore t;
        addAsFirstRelease(t, c.in("app", "rev-parse HEAD~2"), u"app"_s);
        addAsFirstRelease(t, c.in("app", "rev-parse HEAD~1"), u"split"_s);
        for (const auto &[where, name] :
             {std::pair("new/app", "app"), {"split", "split"}, {"app", "app"}, {"new/app", "app"}, {"split", "split"}})
            QCOMPARE(c.project(t, where), QString::fromUtf8(name));
        QCOMPARE(listed(t).size(), 2);
        addAsFirstRelease(t, c.in("app", "rev-parse HEAD"), u"named on another machine"_s);
        QCOMPARE(c.project(t, "new/app"), u"app"_s);
        exclude(t, u"app"_s);
        QCOMPARE(c.project(t, "split"), u"app"_s);
    }

    void machinesThatNamedItApartAgreeAfterASync()
    {
        const Clones c;
        c.clone("work", "", "https://git.invalid/me/app");
        c.clone("shallow", "--depth=1", "https://git.invalid/me/app");
        const BareRemote remote;
        Machine laptop;
        Machine desktop;
        QCOMPARE(c.project(desktop, "shallow"), u"app"_s);
        QCOMPARE(c.project(laptop, "work"), u"work"_s);
        remote.sync(laptop, desktop, laptop);
        QCOMPARE(c.project(desktop, "shallow"), u"work"_s);
        QCOMPARE(c.project(laptop, "work"), u"work"_s);
        QVERIFY(laptop.conflicts().isEmpty());
        QVERIFY(remote.history().contains(u"remote:") && !remote.history().contains(u"git.invalid"));
    }

    void anExclusionOutlastsRenaming()
    {
        const Clones c;
        c.clone("shallow", "--depth=1", "https://git.invalid/me/app");
        const BareRemote remote;
        Machine laptop;
        Machine desktop;
        QCOMPARE(c.project(laptop, "app"), u"app"_s);
        desktop.mergeFrom(laptop);
        QCOMPARE(c.project(desktop, "app"), u"app"_s);
        exclude(laptop, u"app"_s);
        exclude(desktop, u"app"_s);

        QVERIFY_OK(Projects(laptop.store, Caller::window()).rename(listed(laptop).first().id, u"shop"_s));
        QCOMPARE(c.project(laptop, "shallow"), u"shop"_s);
        remote.sync(laptop);
        QVERIFY(!remote.history().contains(u"remote:") && !remote.history().contains(u"shop"));
        desktop.mergeFrom(laptop);
        QCOMPARE(c.project(desktop, "shallow"), u"app"_s);
    }

    void whatAnotherMachineWithdrewKeepsItsNameAndStaysAway()
    {
        const Clones c;
        c.clone("shallow", "--depth=1", "https://git.invalid/me/app");
        const BareRemote remote;
        Machine laptop;
        Machine desktop;
        QCOMPARE(c.project(laptop, "app"), u"app"_s);
        remote.sync(laptop, desktop);
        QCOMPARE(c.project(desktop, "app"), u"app"_s);
        exclude(laptop, u"app"_s);
        remote.sync(laptop, desktop);
        QCOMPARE(c.project(desktop, "shallow"), u"app"_s);
        remote.sync(desktop);
        QVERIFY(!remote.text().contains(u"remote:"));
    }
};

DAYBOOK_TEST(OneRepositoryTest);

} // namespace daybook::test

#include "OneRepositoryTest.moc"

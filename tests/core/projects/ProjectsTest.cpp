#include "core/projects/Projects.h"
#include "core/journal/Journal.h"
#include "core/platform/Paths.h"
#include "core/projects/Repository.h"
#include "core/settings/CaptureSettings.h"
#include "core/sync/Settings.h"
#include "core/sync/Status.h"
#include "tests/support/Program.h"

#include <QDir>
#include <QScopeGuard>

namespace daybook::test {

class ProjectsTest : public QObject
{
    Q_OBJECT

private slots:
    void oneRepositoryIsOneProject()
    {
        const Home home;
        const QString app = home.makeRepository(u"app"_s);
        QVERIFY(QDir(app).mkpath(u"packages/web"_s));
        home.git(app, {u"worktree"_s, u"add"_s, u"-b"_s, u"feature"_s, home.path(u"linked"_s)});
        home.git(home.folder.path(), {u"clone"_s, app, u"renamed-clone"_s});
        home.makeRepository(u"other/app"_s);

        TempStore temp;
        Projects projects(temp.store, Caller::hook());
        for (const QString &folder : {u"linked"_s, u"app"_s, u"app/packages/web"_s, u"renamed-clone"_s})
            QCOMPARE(must(projects.detect(home.path(folder))), u"app"_s);
        QCOMPARE(must(projects.detect(home.path(u"other/app"_s))), u"other/app"_s);
        QCOMPARE(must(projects.detect(home.path(u"other"_s))), QString());
        QCOMPARE(Repository::containing(home.path(u"linked"_s))->branch(), u"feature"_s);
    }

    void theNameCanBeEditedAndGitIsAskedOnce()
    {
        const Home home;
        const QString app = home.makeRepository(u"app"_s);
        TempStore temp;
        Projects projects(temp.store, Caller::hook());
        QVERIFY_OK(projects.detect(app));
        QVERIFY_OK(projects.rename(must(projects.repositories()).front().id, u"Shop"_s));
        const QDir objects(app + u"/.git/objects"_s);
        for (const QFileInfo &folder : objects.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            QVERIFY(QDir(folder.filePath()).removeRecursively());
        QCOMPARE(must(projects.detect(app)), u"Shop"_s);
    }

    void optOutsFollowTheName()
    {
        const Home home;
        TempStore temp;
        Projects projects(temp.store, Caller::window());
        QVERIFY_OK(projects.detect(home.makeRepository(u"app"_s)));
        QVERIFY_OK(sync::setProjectExcluded(temp.store, u"app"_s, true));
        QVERIFY_OK(CaptureSettings{.excludedProjects = {u"app"_s}}.save());
        const auto forget = qScopeGuard([] { QFile::remove(paths::configFile()); });

        QVERIFY_OK(projects.rename(must(projects.repositories()).front().id, u"shop"_s));
        QVERIFY_OK(Journal(temp.store, Caller::window()).renameProject(u"shop"_s, u"store"_s));
        const QStringList all{u"app"_s, u"shop"_s, u"store"_s};
        QCOMPARE(CaptureSettings::load().excludedProjects, all);
        QCOMPARE(must(sync::status(temp.store, Caller::window())).excludedProjects, all);
    }

    void aRepositoryWithoutCommitsHasItsFoldersName()
    {
        const Home home;
        home.git(home.folder.path(), {u"init"_s, u"fresh"_s});
        TempStore temp;
        QCOMPARE(must(Projects(temp.store, Caller::hook()).detect(home.path(u"fresh"_s))), u"fresh"_s);
    }
};

DAYBOOK_TEST(ProjectsTest);

} // namespace daybook::test

#include "ProjectsTest.moc"

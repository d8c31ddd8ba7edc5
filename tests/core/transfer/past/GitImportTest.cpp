#include "core/history/History.h"
#include "core/merge/Conflicts.h"
#include "core/platform/Paths.h"
#include "core/search/Search.h"
#include "core/settings/CaptureSettings.h"
#include "core/transfer/past/Past.h"
#include "tests/core/sync/BareRemote.h"
#include "tests/core/transfer/TransferStore.h"

namespace daybook::test {

class GitImportTest : public QObject
{
    Q_OBJECT

    struct Rig : TransferStore
    {
        explicit Rig(const QString &name = u"app"_s) : path(home.path(name))
        {
            home.git(home.folder.path(), {u"init"_s, u"--initial-branch=main"_s, path});
        }

        Home home;
        QString path;
        qint64 seconds = 1'700'000'000;

        QString git(const QString &words, const QStringList &more = {})
        {
            const QString date = u"@%1 +0100"_s.arg(seconds += 60);
            home.environment.insert(u"GIT_AUTHOR_DATE"_s, date);
            home.environment.insert(u"GIT_COMMITTER_DATE"_s, date);
            return home.git(path, words.split(u' ') + more).trimmed();
        }
        QString commit(const QString &message, const QString &file, const QString &author = u"Zoë <zoe@example.org>"_s)
        {
            writeFile(path + u'/' + file, message.toUtf8());
            git(u"add ."_s);
            git(u"commit -m"_s, {message, u"--author"_s, author});
            return git(u"rev-parse HEAD"_s);
        }
        ImportSummary run() { return must(past::importGit(store, Caller::window(), path)); }
        QStringList titles()
        {
            QStringList found;
            std::ranges::transform(all(Kind::Entry), std::back_inserter(found), &Record::title);
            return found;
        }
    };

private slots:
    void cleanup() { QFile::remove(paths::configFile()); }

    void keepsWhatACommitSays()
    {
        Rig t;
        const QString quoted = ThisSystem == System::Windows ? u"docs/naïve 'name'.md"_s : u"docs/naïve \"name\".md"_s;
        writeFile(t.path + u'/' + quoted, "");
        const QString hash =
            t.commit(u"Use NATS\n\nIt needs no broker. Token: ghp_"_s + QString(36, u'a'), u"src/queue.go"_s);
        QCOMPARE(
            must(past::importGit(t.store, Caller::window(), t.path + u"/src"_s, {.isPreview = true})).added.entries, 1);
        QVERIFY(t.all(Kind::Entry).isEmpty());
        const ChangeId change = t.run().change;
        const Record entry = t.all(Kind::Entry).value(0);
        QCOMPARE(entry.title, u"Use NATS"_s);
        QCOMPARE(entry.body, u"It needs no broker. Token: [masked]"_s);
        QCOMPARE(entry.createdAt, utc("2023-11-14 22:15:20"));
        QCOMPARE(entry.project, u"app"_s);
        QCOMPARE(entry.files, (QStringList{quoted, u"src/queue.go"_s}));
        QCOMPARE(entry.commit, hash);
        QCOMPARE(entry.source, u"git"_s);
        QCOMPARE(entry.properties.value(u"author"_s), QByteArray("\"Zoë\""));

        must(History(t.store, Caller::window()).undo(change));
        QVERIFY(t.all(Kind::Entry).isEmpty());
        QCOMPARE(t.importFile(t.path + u"/.git"_s).added.entries, 1);
    }

    void laterRunsAddOnlyWhatIsNew()
    {
        Rig t;
        t.commit(u"One"_s, u"a"_s);
        t.commit(u"Two"_s, u"b"_s);
        t.run();
        must(t.records().remove({t.all(Kind::Entry).first().id}));
        QCOMPARE(t.run().change, 0);
        t.git(u"commit --allow-empty -m Empty"_s);
        t.commit(u"Three"_s, u"c"_s);
        QCOMPARE(t.run().known, 2);
        QCOMPARE(t.titles(), (QStringList{u"Two"_s, u"Empty"_s, u"Three"_s}));
        QCOMPARE(t.all(Kind::Entry).last().files, QStringList{u"c"_s});
    }

    void aRewrittenCommitKeepsItsEntry()
    {
        Rig t;
        t.commit(u"Start"_s, u"a"_s);
        t.git(u"checkout -b topic"_s);
        t.commit(u"Topic"_s, u"b"_s);
        t.run();
        t.git(u"checkout main"_s);
        t.commit(u"Meanwhile"_s, u"c"_s);
        t.git(u"rebase main topic"_s);
        QCOMPARE(t.run().added.entries, 1);
        QCOMPARE(t.all(Kind::Entry).at(1).commit, t.git(u"rev-parse HEAD"_s));

        t.git(u"commit --amend -m Reworded"_s);
        t.run();
        QCOMPARE(t.titles(), (QStringList{u"Start"_s, u"Meanwhile"_s, u"Reworded"_s}));
    }

    void leavesOutWhatWouldFloodTheJournal()
    {
        Rig t;
        t.commit(u"Start"_s, u"a"_s);
        t.git(u"checkout -b topic"_s);
        const QString fix = t.commit(u"Fix"_s, u"b"_s);
        t.git(u"checkout main"_s);
        t.commit(u"Bump x"_s, u"lock"_s, u"dependabot[bot] <1+dependabot[bot]@users.noreply.github.com>"_s);
        t.commit(u"By an agent"_s, u"c"_s, u"claude[bot] <claude@example.org>"_s);
        t.commit(u"By a person"_s, u"d"_s, u"Anne Le Bot <talbot@example.org>"_s);
        t.git(u"cherry-pick -x"_s, {fix});
        t.git(u"merge --log --no-edit topic"_s);
        for (const QString &message :
             {u"Merge pull request #1 from z/x\n\nA title"_s, u"Merge branch 'y'\n\nIt is faster."_s}) {
            t.git(u"checkout -B topic"_s);
            t.commit(u"fixup! Fix"_s, QString::number(t.seconds));
            t.git(u"checkout main"_s);
            t.git(u"merge --no-ff topic -m"_s, {message});
        }
        QCOMPARE(t.run().remarks.first(), u"Left out: 2 bare merges, 1 commit by a bot, 3 cherry-picks and fixups."_s);
        QCOMPARE(t.titles(),
                 (QStringList{u"Start"_s, u"Fix"_s, u"By an agent"_s, u"By a person"_s, u"Merge branch 'y'"_s}));
        QCOMPARE(t.run().change, 0);
    }

    void commitsThatAScriptMadeAlikeStayApart()
    {
        Rig t;
        Rig other(u"other"_s);
        for (const QString &file : {u"a"_s, u"b"_s}) {
            t.seconds = other.seconds;
            t.commit(u"wip"_s, file);
        }
        other.commit(u"wip"_s, u"c"_s);
        QCOMPARE(t.run().added.entries, 2);
        QCOMPARE(must(past::importGit(t.store, Caller::window(), other.path)).added.entries, 1);
        QCOMPARE(must(past::importGit(t.store, Caller::window(), other.path)).change, 0);
        QCOMPARE(t.run().change, 0);
    }

    void aRevertReplacesWhatItReverts()
    {
        Rig t;
        t.commit(u"Start"_s, u"a"_s);
        const QString cache = t.commit(u"Cache prices"_s, u"b"_s);
        t.run();
        t.git(u"revert --no-edit"_s, {cache});
        t.git(u"cherry-pick"_s, {cache});
        t.commit(u"Cache less\n\nThis partially reverts commit %1."_s.arg(cache), u"b"_s);
        t.commit(u"Revert \"Start\"\n\nThis reverts commit %1."_s.arg(QString(40, u'0')), u"a"_s);
        t.git(u"checkout -b topic"_s);
        t.commit(u"Merged"_s, u"c"_s);
        t.git(u"checkout main"_s);
        t.git(u"merge --no-ff --no-edit topic"_s);
        t.git(u"revert --no-edit -m 1 HEAD"_s);
        t.run();
        const QList<Record> entries = t.all(Kind::Entry);
        QList<qsizetype> replaced;
        for (const Record &entry : entries)
            replaced << (entry.replaces.isEmpty()
                             ? -1
                             : std::ranges::find(entries, entry.replaces.first(), &Record::uid) - entries.begin());
        QCOMPARE(replaced, (QList<qsizetype>{-1, -1, 1, 2, -1, 0, -1, 6}));
    }

    void twoMachinesThatImportOneHistoryHaveItOnce()
    {
        Rig t;
        t.commit(u"One"_s, u"a"_s);
        t.commit(u"Two"_s, u"b"_s);
        t.git(u"revert --no-edit HEAD"_s);
        t.git(u"clone ."_s, {t.home.path(u"there/app"_s)});
        const BareRemote remote;
        Machine a;
        Machine b;
        must(past::importGit(a.store, Caller::window(), t.path));
        must(past::importGit(b.store, Caller::window(), t.home.path(u"there/app"_s)));
        remote.sync(a, b, a);
        for (Machine *machine : {&a, &b}) {
            QCOMPARE(must(Search(machine->store, Caller::window()).entries({.project = u"app"_s}, {})).entries.size(),
                     3);
            QCOMPARE(must(Conflicts(machine->store, Caller::window()).count()), 0);
        }
    }

    void aShallowClonesFirstCommitHasNoFiles()
    {
        Rig t;
        t.commit(u"One"_s, u"a"_s);
        t.commit(u"Two"_s, u"b"_s);
        t.git(u"clone --depth 1"_s, {u"file://"_s + t.path, t.home.path(u"cut/app"_s)});
        must(past::importGit(t.store, Caller::window(), t.home.path(u"cut/app"_s)));
        QCOMPARE(t.all(Kind::Entry).value(0).files, QStringList());
        QCOMPARE(t.run().added.entries, 1);
    }

    void theRepositorysConfigurationRunsNothing()
    {
        NEEDS_UNIX("sh");
        Rig t;
        writeFile(t.path + u"/.gitattributes"_s, "* diff=x filter=x");
        t.commit(u"One"_s, u"a"_s);
        const QString tree = t.git(u"rev-parse HEAD^{tree}"_s);
        const QString program = t.home.path(u"program"_s);
        const QString trace = t.home.path(u"ran"_s);
        writeFile(program, "#!/bin/sh\necho \"$@\" >>" + trace.toUtf8() + "\nexit 1\n");
        QVERIFY(QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner));
        for (const char *key : {"core.pager", "core.fsmonitor", "diff.external", "diff.x.textconv", "filter.x.clean",
                                "gpg.program", "remote.origin.uploadpack"})
            t.git(u"config"_s, {QString::fromLatin1(key), program});
        for (const char *setting :
             {"log.showSignature true", "log.showRoot false", "i18n.logOutputEncoding UTF-16", "color.ui always",
              "remote.origin.url .", "remote.origin.promisor true", "protocol.file.allow always"})
            t.git(u"config "_s + QString::fromLatin1(setting));
        // A partial clone would fetch a commit that its log names.
        writeFile(t.path + u"/.git/logs/HEAD"_s,
                  QByteArray(40, '0') + ' ' + QByteArray(40, '1') + " Z <z@z> 1 +0000\tcommit (initial): x\n");
        const ChangeId change = t.run().change;
        QCOMPARE(t.all(Kind::Entry).value(0).files, (QStringList{u".gitattributes"_s, u"a"_s}));

        must(History(t.store, Caller::window()).undo(change));
        QVERIFY(QFile::remove(u"%1/.git/objects/%2/%3"_s.arg(t.path, tree.left(2), tree.mid(2))));
        QVERIFY_FAILS(past::importGit(t.store, Caller::window(), t.path), u"git cannot read"_s);
        QVERIFY2(!QFile::exists(trace), QFile::exists(trace) ? readFile(trace).constData() : "");
    }

    void saysWhyThereIsNothing()
    {
        Rig t;
        QCOMPARE(t.run().remarks, QStringList{u"The repository has no commits yet."_s});
        QVERIFY_FAILS(past::importGit(t.store, Caller::window(), t.home.folder.path()), u"not in a git repository"_s);
        t.commit(u"One"_s, u"a"_s);
        QVERIFY_FAILS(past::importGit(t.store, Caller::agent(u"a"_s), t.path), u"Only the user"_s);
        must(CaptureSettings{.excludedProjects = {u"app"_s}}.save());
        QCOMPARE(t.run().projects.value(0).text(), u"app: left out, since capture is off there"_s);
        QVERIFY(t.all(Kind::Entry).isEmpty());
    }
};

DAYBOOK_TEST(GitImportTest);

} // namespace daybook::test

#include "GitImportTest.moc"

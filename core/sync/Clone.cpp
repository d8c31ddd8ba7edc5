#include "core/sync/Clone.h"

#include "core/platform/FileSystem.h"
#include "core/sync/Format.h"
#include "core/sync/Settings.h"

#include <QDir>
#include <QRegularExpression>

namespace daybook::sync {
namespace {

constexpr auto FetchedRef = "refs/daybook/fetched"_L1;
constexpr auto OutgoingRef = "refs/daybook/outgoing"_L1;
constexpr qsizetype Sha1Digits = 40;
constexpr qsizetype Sha256Digits = 64;
constexpr auto BranchPrefix = "refs/heads/"_L1;

QStringList linesOf(const QByteArray &output)
{
    return QString::fromUtf8(output).split(u'\n', Qt::SkipEmptyParts);
}

QByteArray importedData(const QByteArray &bytes)
{
    return "data " + QByteArray::number(bytes.size()) + '\n' + bytes + '\n';
}

} // namespace

Clone::Clone(const QString &folder, QString url, std::stop_token stop, std::chrono::milliseconds timeout)
    : m_folder(folder), m_url(std::move(url)), m_git(folder, std::move(stop), timeout)
{
}

Result<> Clone::fetch()
{
    RETURN_IF_FAILED(create());
    const auto head = findHead();
    RETURN_IF_FAILED(head);
    m_head = *head;
    m_files.clear();
    if (m_head.isEmpty())
        return {};

    RETURN_IF_FAILED(useHashOf(m_head.size()));

    // Only a ref vouches that all of a commit has arrived.
    const auto tips = runLocally({u"for-each-ref"_s, u"--format=%(objectname)"_s});
    RETURN_IF_FAILED(tips);
    if (!linesOf(*tips).contains(m_head)) {
        const auto fetched = m_git.run({u"fetch"_s, u"--progress"_s, u"--no-tags"_s, u"--no-recurse-submodules"_s,
                                        u"--"_s, m_url, u'+' + m_branch + u':' + FetchedRef});
        if (!fetched) {
            m_isSuspect = fetched.error().code == ErrorCode::Unavailable;
            return unreachable(fetched.error());
        }
        const auto tip = runLocally({u"rev-parse"_s, u"--verify"_s, FetchedRef});
        RETURN_IF_FAILED(tip);
        m_head = linesOf(*tip).value(0);
    }
    return listFiles();
}

Result<> Clone::create()
{
    if (QFile::exists(m_folder + u"/HEAD"_s)) {
        // Left by a git that was killed.
        for (const auto ref : {FetchedRef, OutgoingRef})
            QFile::remove(m_folder + u'/' + ref + u".lock"_s);
        const auto format = runLocally({u"rev-parse"_s, u"--show-object-format"_s});
        RETURN_IF_FAILED(format);
        m_isSha256 = format->startsWith("sha256");
        return {};
    }
    const QString unfinished = m_folder + u".new"_s;
    discard();
    QDir(unfinished).removeRecursively();
    RETURN_IF_FAILED(
        m_git.runOutside({u"init"_s, u"--bare"_s, u"--template="_s,
                          m_isSha256 ? u"--object-format=sha256"_s : u"--object-format=sha1"_s, u"--"_s, unfinished}));
    if (!files::renameOnto(unfinished, m_folder))
        return Error{ErrorCode::Damaged, tr("Cannot make the folder %1 for Daybook's clone.").arg(m_folder)};
    return {};
}

/// git exchanges nothing between repositories that name their objects differently.
Result<> Clone::useHashOf(qsizetype digits)
{
    if (m_isSha256 == (digits == Sha256Digits))
        return {};
    discard();
    m_isSha256 = !m_isSha256;
    return create();
}

void Clone::discard()
{
    QDir(m_folder).removeRecursively();
    m_isSuspect = false;
}

Result<QString> Clone::findHead()
{
    const auto listing = m_git.run({u"ls-remote"_s, u"--symref"_s, u"--"_s, m_url});
    if (!listing)
        return unreachable(listing.error());

    QMap<QString, QString> branches;
    QStringList preferred{u"refs/heads/main"_s, u"refs/heads/master"_s};
    for (const QString &line : linesOf(*listing)) {
        const QString value = line.section(u'\t', 0, 0);
        const QString name = line.section(u'\t', 1);
        if (value.startsWith(u"ref: ") && name == u"HEAD")
            preferred.prepend(value.section(u' ', 1));
        else if (name.startsWith(BranchPrefix))
            branches.insert(name, value);
    }
    m_branch.clear();
    if (branches.isEmpty())
        return listing->isEmpty() ? Result<QString>(QString()) : foreign();
    preferred.removeIf([&](const QString &name) { return !branches.contains(name); });
    m_branch = preferred.value(0, branches.firstKey());
    return branches.value(m_branch);
}

/// The branch that the remote's HEAD is waiting for, so that a plain clone shows the files. Only cloning tells it.
Result<QString> Clone::branchOfEmptyRemote()
{
    const QString probe = m_folder + u".probe"_s;
    QDir(probe).removeRecursively();
    const auto cloned = m_git.runOutside({u"clone"_s, u"--bare"_s, u"--template="_s, u"--"_s, m_url, probe});
    const auto branch = m_git.runOutside({u"--git-dir"_s, probe, u"symbolic-ref"_s, u"HEAD"_s});
    QDir(probe).removeRecursively();
    if (!cloned)
        return unreachable(cloned.error());
    RETURN_IF_FAILED(branch);
    return linesOf(*branch).value(0);
}

Result<> Clone::listFiles()
{
    const auto listing = runLocally({u"ls-tree"_s, u"-r"_s, u"-l"_s, u"-z"_s, m_head});
    RETURN_IF_FAILED(listing);
    m_files.clear();
    for (const QByteArray &entry : listing->split('\0')) {
        const qsizetype tab = entry.indexOf('\t');
        const QList<QByteArray> facts = entry.left(tab).simplified().split(' '); // Mode, type, blob and size.
        const QString path = QString::fromUtf8(entry.mid(tab + 1));
        if (facts.value(1) == "blob" && (path == markerPath() || Segment::at(path)))
            m_files.append({path, QString::fromLatin1(facts.value(2)), facts.value(3).toLongLong()});
    }
    if (m_files.isEmpty()) {
        discard();
        return foreign();
    }
    return {};
}

Result<QList<QByteArray>> Clone::read(const QList<RemoteFile> &files)
{
    QList<QByteArray> contents;
    if (files.isEmpty())
        return contents;
    QByteArray request;
    for (const RemoteFile &file : files)
        request += file.blob.toLatin1() + '\n';
    const auto output = runLocally({u"cat-file"_s, u"--batch"_s}, request);
    RETURN_IF_FAILED(output);

    qsizetype at = 0;
    for (const RemoteFile &file : files) {
        const QByteArray heading = file.blob.toLatin1() + " blob " + QByteArray::number(file.bytes) + '\n';
        if (output->mid(at, heading.size()) != heading) {
            m_isSuspect = true;
            return Error{ErrorCode::Damaged, tr("Daybook's clone in %1 lacks %2.").arg(m_folder, file.path)};
        }
        contents.append(output->mid(at + heading.size(), file.bytes));
        at += heading.size() + file.bytes + 1;
    }
    return contents;
}

Result<> Clone::push(const FileEdits &edits, Instant now)
{
    if (m_branch.isEmpty()) {
        const auto branch = branchOfEmptyRemote();
        RETURN_IF_FAILED(branch);
        m_branch = *branch;
    }
    Result<QString> commit = commitAndPush(edits, now);
    // An empty remote shows its hash only by refusing the other.
    if (!commit && m_head.isEmpty() && commit.error().message.contains(u"hash algorithm")) {
        RETURN_IF_FAILED(useHashOf(m_isSha256 ? Sha1Digits : Sha256Digits));
        commit = commitAndPush(edits, now);
    }
    RETURN_IF_FAILED(commit);
    m_head = *commit;
    return listFiles();
}

Result<QString> Clone::commitAndPush(const FileEdits &edits, Instant now)
{
    const QByteArray ref(OutgoingRef.data(), OutgoingRef.size());
    const qint64 seconds = std::max<qint64>(0, now.time_since_epoch() / 1s);
    QByteArray stream = "commit " + ref + "\nmark :1\ncommitter Daybook <daybook@localhost> "
                        + QByteArray::number(seconds) + " +0000\n" + importedData("Sync\n");
    if (!m_head.isEmpty())
        stream += "from " + m_head.toLatin1() + '\n';
    for (const auto &[path, content] : edits.asKeyValueRange()) {
        if (content.isEmpty())
            stream += "D " + path.toUtf8() + '\n';
        else
            stream += "M 100644 inline " + path.toUtf8() + '\n' + importedData(content);
    }
    stream += "\nget-mark :1\ndone\n";
    const auto imported =
        runLocally({u"fast-import"_s, u"--quiet"_s, u"--force"_s, u"--done"_s}, std::exchange(stream, {}));
    RETURN_IF_FAILED(imported);
    // An empty source would ask git to delete the branch.
    const QString commit = linesOf(*imported).value(0, OutgoingRef);

    const auto pushed = m_git.run({u"push"_s, u"--progress"_s, u"--"_s, m_url, commit + u':' + m_branch});
    if (!pushed && pushed.error().code == ErrorCode::Unavailable) {
        // A server may let anyone read, and ask who it is only now.
        if (const Error cause = unreachable(pushed.error());
            cause.code == ErrorCode::Invalid && !pushed.error().message.contains(u"rejected"))
            return cause;
        return Error{ErrorCode::Conflict, tr("%1 did not take this device's changes, which are kept here. git said: %2")
                                              .arg(displayedRemote(m_url), pushed.error().message)};
    }
    RETURN_IF_FAILED(pushed);
    return commit;
}

Result<QByteArray> Clone::runLocally(const QStringList &arguments, const QByteArray &input)
{
    auto output = m_git.run(arguments, input);
    if (output || output.error().code != ErrorCode::Unavailable)
        return output;
    m_isSuspect = true;
    return Error{ErrorCode::Damaged, tr("git failed in Daybook's clone, %1: %2").arg(m_folder, output.error().message)};
}

/// Tells a remote that is away for now from one that will go on refusing until the user acts.
Error Clone::unreachable(const Error &cause) const
{
    static const QRegularExpression refusal(
        u"Permission denied|Authentication failed|authentication failures|could not read (Username|Password)"
        "|error: 40[13]"_s);
    static const QRegularExpression untrusted(u" certificate[ :]|SEC_E_UNTRUSTED_ROOT"_s);
    static const QRegularExpression missing(u"not found|does not appear to be a git repository"_s);
    if (cause.code != ErrorCode::Unavailable)
        return cause;
    const auto failure = [&](ErrorCode code, const QString &text) {
        return Error{code, tr("%1 git said: %2").arg(text.arg(displayedRemote(m_url)), cause.message)};
    };
    if (cause.message.contains(u"Host key verification failed")) {
        return failure(ErrorCode::Invalid, tr("ssh does not know the host key of %1, or it has changed. Run "
                                              "`git ls-remote` on that address in a terminal, and check the key."));
    }
    if (untrusted.match(cause.message).hasMatch()) {
        return failure(ErrorCode::Invalid,
                       tr("The TLS certificate of %1 is not trusted: it has expired, is for another "
                          "name, or comes from an authority that this computer does not know."));
    }
    if (refusal.match(cause.message).hasMatch()) {
        return failure(ErrorCode::Invalid, tr("%1 did not let git in. Check the address, and that `git ls-remote` on "
                                              "it works without asking for a password or a passphrase."));
    }
    // A folder that is missing may be on a disk that is not plugged in.
    if (missing.match(cause.message).hasMatch() && !QDir::isAbsolutePath(m_url) && !m_url.startsWith(u"file://"))
        return failure(ErrorCode::Invalid, tr("git finds no repository at %1. Check the address."));
    return failure(ErrorCode::Unavailable, tr("Cannot reach %1."));
}

Error Clone::foreign() const
{
    return {ErrorCode::Invalid,
            tr("%1 holds something else, and was left untouched. Sync needs a repository of its own: "
               "make an empty one, without a README.")
                .arg(displayedRemote(m_url))};
}

} // namespace daybook::sync

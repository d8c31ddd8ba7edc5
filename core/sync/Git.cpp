#include "core/sync/Git.h"

#include "core/base/Secrets.h"
#include "core/base/Text.h"
#include "core/platform/Processes.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>

namespace daybook::sync {
namespace {

constexpr int PollMilliseconds = 50;

QProcessEnvironment gitEnvironment()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // Set when Daybook is started from inside another repository's git hook.
    for (const char *name :
         {"GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY",
          "GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_NAMESPACE", "GIT_QUARANTINE_PATH", "GIT_DEFAULT_REF_FORMAT"})
        environment.remove(QString::fromLatin1(name));
    environment.insert(u"GIT_TERMINAL_PROMPT"_s, u"0"_s);
    environment.insert(u"GIT_ASKPASS"_s, u""_s);
    environment.insert(u"SSH_ASKPASS_REQUIRE"_s, u"never"_s);
    environment.insert(u"GCM_INTERACTIVE"_s, u"never"_s);
    environment.insert(u"LC_ALL"_s, u"C"_s);
    return environment;
}

QStringList gitSettings()
{
    QStringList arguments{u"-c"_s, u"core.hooksPath="_s + QProcess::nullDevice()};
    for (const char *setting : {"protocol.ext.allow=never", "push.gpgSign=false", "init.defaultBranch=main",
                                "init.defaultRefFormat=files", "gc.auto=1000"})
        arguments << u"-c"_s << QString::fromLatin1(setting);
    return arguments;
}

/// What git complained of, without its progress lines and general advice. Of a long complaint the end is kept: that
/// has the cause, after any banner of the server's or warning of ssh's.
QString complaintIn(const QByteArray &errorOutput)
{
    static const QRegularExpression lineEnd(u"[\r\n]+"_s);
    static const QRegularExpression noise(
        uR"(^(remote: )?(\w+ (objects|deltas):|Total |Delta compression|hint:|To |From |Please make sure|and the repo|fatal: Could not read from remote))"_s);
    constexpr qsizetype MostCharacters = 400;

    QStringList lines = QString::fromUtf8(errorOutput).split(lineEnd, Qt::SkipEmptyParts);
    lines.removeIf([](const QString &line) { return noise.match(line).hasMatch(); });
    lines.removeDuplicates();
    QString complaint;
    while (!lines.isEmpty()) {
        QString line = lines.takeLast().remove(u"fatal: "_s);
        maskSecrets(line);
        line = oneLine(line, MostCharacters);
        if (!complaint.isEmpty() && line.size() + complaint.size() > MostCharacters)
            return u"… "_s + complaint;
        complaint = (line + u' ' + complaint).trimmed();
    }
    return complaint;
}

} // namespace

Result<QByteArray> Git::run(const QStringList &arguments, const QByteArray &input) const
{
    return runOutside(QStringList{u"--git-dir"_s, m_repository} + arguments, input);
}

Result<QByteArray> Git::runOutside(const QStringList &arguments, const QByteArray &input) const
{
    QProcess process;
    process.setProcessEnvironment(gitEnvironment());
    process.setWorkingDirectory(QDir::rootPath());
    processes::isolate(process); // Without a terminal, ssh cannot ask for a passphrase.
    if (!processes::startGit(process, gitSettings() + arguments)) {
        return Error{ErrorCode::NotFound,
                     tr("Sync needs the git program, which could not be started. %1").arg(processes::adviceOnGit())};
    }
    process.write(input);
    process.closeWriteChannel();

    QByteArray output;
    QByteArray errorOutput;
    QDeadlineTimer silence(m_timeout);
    qint64 lastProgress = 0;
    for (bool isRunning = true; isRunning;) {
        if (m_stop.stop_requested()) {
            processes::endGroup(process);
            return Error{ErrorCode::Cancelled, tr("The sync was cancelled. The next one goes on from here.")};
        }
        if (silence.hasExpired()) {
            processes::endGroup(process);
            return Error{ErrorCode::Unavailable, tr("There was no answer for %1 seconds.").arg(m_timeout / 1s)};
        }
        process.waitForFinished(PollMilliseconds);
        isRunning = process.state() != QProcess::NotRunning;
        output += process.readAllStandardOutput();
        errorOutput += process.readAllStandardError();
        const qint64 progress = output.size() + errorOutput.size() - process.bytesToWrite();
        if (std::exchange(lastProgress, progress) != progress)
            silence.setRemainingTime(m_timeout);
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        return Error{ErrorCode::Unavailable, complaintIn(errorOutput)};
    return output;
}

} // namespace daybook::sync

#pragma once

#include "core/sync/Git.h"

#include <QMap>

namespace daybook::sync {

struct RemoteFile
{
    QString path;
    QString blob;
    qint64 bytes = 0;
};

/// The new content of each file that changes. Empty content deletes the file.
using FileEdits = QMap<QString, QByteArray>;

/// Daybook's own bare clone of the remote. It is only a cache: it has no work tree, never merges, and may be deleted.
/// Whoever uses it holds the sync lock.
class Clone
{
public:
    Clone(const QString &folder, QString url, std::stop_token stop, std::chrono::milliseconds timeout);

    /// Brings the clone up to date. A remote that is neither empty nor Daybook's is an error.
    Result<> fetch();
    /// The remote's newest commit, as last fetched or pushed. Empty if it has none.
    const QString &head() const { return m_head; }
    /// Daybook's files in that commit.
    const QList<RemoteFile> &files() const { return m_files; }
    Result<QList<QByteArray>> read(const QList<RemoteFile> &files);

    /// Commits on top of head() and pushes. ErrorCode::Conflict means that the remote did not take it.
    Result<> push(const FileEdits &edits, Instant now);

    /// Whether a failure may have come from the clone itself, so that discard() could help.
    bool isSuspect() const { return m_isSuspect; }
    void discard();

private:
    Result<> create();
    Result<> useHashOf(qsizetype digits);
    Result<QString> commitAndPush(const FileEdits &edits, Instant now);
    Result<QString> findHead();
    Result<QString> branchOfEmptyRemote();
    Result<> listFiles();
    Result<QByteArray> runLocally(const QStringList &arguments, const QByteArray &input = {});
    Error unreachable(const Error &cause) const;
    Error foreign() const;

    QString m_folder;
    QString m_url;
    Git m_git;
    QString m_branch;
    QString m_head;
    bool m_isSha256 = false;
    QList<RemoteFile> m_files;
    bool m_isSuspect = false;
};

} // namespace daybook::sync

#pragma once

#include "core/platform/FileLock.h"

#include <memory>
#include <optional>

namespace daybook {

/// A private folder among a store's backups, for copies that are being made or looked into. It goes when this does.
/// Such copies hold the store's text, so one that a killed process left must be found again: its lock is free.
class PartialFolder
{
public:
    static Result<std::unique_ptr<PartialFolder>> make(const QString &storePath);
    ~PartialFolder();
    Q_DISABLE_COPY_MOVE(PartialFolder)

    const QString &path() const { return m_path; }
    QString filePath(const QString &name) const { return m_path + u'/' + name; }

    /// Removes those that nobody uses. Returns how many are still in use.
    static qsizetype removeAbandoned(const QString &storePath);

private:
    PartialFolder(QString path, FileLock lock) : m_path(std::move(path)), m_lock(std::move(lock)) {}

    QString m_path;
    std::optional<FileLock> m_lock;
};

} // namespace daybook

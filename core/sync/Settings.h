#pragma once

#include "core/records/Store.h"

/// How one store syncs. The settings stay in that store and are not synced themselves.
namespace daybook::sync {

/// What the person has to know before setting sync up.
QString readableTextWarning();

/// `url` as it is stored: trimmed, and absolute if it is a folder. What git could take for an option or a command is
/// an error.
Result<QString> checkedRemote(const QString &url);
/// With any password masked.
QString displayedRemote(QString url);

/// Empty when sync is off.
QString remoteOf(Connection &sql);
/// Empty text turns sync off.
void setRemote(Connection &sql, const QString &url);

QStringList excludedProjects(Connection &sql);
/// The projects that have entries or notes, and the excluded ones, sorted.
QStringList projectsToChooseFrom(Connection &sql);
/// An excluded project's records stay on this machine. If sync is on, the next one withdraws those that have left.
Result<> setProjectExcluded(Store &store, const QString &project, bool isExcluded);
void setProjectExcluded(Connection &sql, const QString &project, bool isExcluded);

/// Whether the record has to stay on this machine.
bool isLocalOnly(const Record &record, const QStringList &excludedProjects);

/// Where this machine keeps the store's clone and locks.
QString syncFolder(const Store &store);

} // namespace daybook::sync

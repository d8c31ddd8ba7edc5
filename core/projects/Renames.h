#pragma once

#include "core/projects/Repository.h"

#include <QMap>

namespace daybook {

/// The files that a checkout has renamed, in its last 5,000 commits or in its index. What git says of that is kept in
/// the state folder, so it is asked only about commits that are new.
class Renames
{
public:
    /// Runs git if HEAD or the index has changed since the last time.
    static Renames current(const Repository &repository, const QString &stateFolder);
    /// As they were when last asked for. It never runs git, so a hook can use it.
    static Renames remembered(const Repository &repository, const QString &stateFolder);

    /// What a file was called afterwards, or every file below a folder. The nearest name comes first.
    QStringList laterNames(const QString &path) const { return follow(m_later, path); }
    QStringList earlierNames(const QString &path) const { return follow(m_earlier, path); }

private:
    using Steps = QMultiMap<QString, QString>;

    static QStringList follow(const Steps &steps, const QString &path);
    void add(const QByteArray &nameStatus);
    void add(const QString &from, const QString &to);
    void save(const QString &file) const;

    QString m_head;
    QString m_indexStamp;
    Steps m_later;
    Steps m_earlier;
};

} // namespace daybook

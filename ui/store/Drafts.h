#pragma once

#include "core/records/Store.h"

#include <QMap>
#include <QThreadPool>

namespace daybook {

/// Typing that the store does not have yet.
struct Draft
{
    QUuid key; ///< The record's uid, or a random one if the record is new.
    Kind kind = Kind::Entry;
    bool isNew = false;
    Content base; ///< What the record said before the typing.
    Content typed;
};

/// Keeps drafts in files of this machine, one each, so that they survive a crash. The files are written on another
/// thread, and destroying this object waits for them.
class Drafts : public QObject
{
    Q_OBJECT

public:
    explicit Drafts(const StoreOptions &options);
    ~Drafts() override;

    /// The key of what stands in the quick-add box, which is no record until the person says so.
    static constexpr QUuid QuickAddKey{1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};

    /// The drafts of records.
    QList<Draft> all() const;
    std::optional<Draft> find(const QUuid &key) const;
    void keep(const Draft &draft);
    void discard(const QUuid &key);
    /// Blocks until the files are up to date.
    void flush() { m_writer.waitForDone(); }

signals:
    void failed(const daybook::Error &error);

private:
    QString fileOf(const QUuid &key) const;

    QString m_folder;
    QMap<QUuid, Draft> m_drafts;
    QThreadPool m_writer;
};

} // namespace daybook

#pragma once

#include "core/history/Draft.h"

#include <QMap>
#include <QSet>
#include <QThreadPool>
#include <QTimer>

namespace daybook {

/// Keeps drafts in files of this machine, one each, so that they survive a crash. The files are written on another
/// thread, a quarter of a second after a change, and destroying this object waits for them.
class Drafts : public QObject
{
    Q_OBJECT

public:
    explicit Drafts(const StoreOptions &options);
    ~Drafts() override;

    // The keys of what stands in a box, which is no record until the person says so.
    static constexpr QUuid QuickAddKey{1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    static constexpr QUuid NewNoteKey{2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};

    /// All but those of the boxes.
    QList<Draft> ofRecords() const;
    std::optional<Draft> find(const QUuid &key) const;
    void keep(const Draft &draft);
    /// Keeps what stands in a box, or discards its draft if it has no text.
    void keepBox(const QUuid &key, Kind kind, const Content &typed);
    void discard(const QUuid &key);
    /// Blocks until the files are up to date.
    void flush();

signals:
    void failed(const daybook::Error &error);

private:
    QString fileOf(const QUuid &key) const;
    void startWriting();

    QString m_folder;
    QMap<QUuid, Draft> m_drafts;
    QSet<QUuid> m_unwritten;
    QTimer m_delay;
    QThreadPool m_writer;
};

} // namespace daybook

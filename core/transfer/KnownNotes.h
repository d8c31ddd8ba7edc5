#pragma once

#include "core/base/Json.h"
#include "core/storage/Connection.h"
#include "core/transfer/Import.h"
#include "core/transfer/readers/NoteFolder.h"

namespace daybook::transfer {

/// Gives each Markdown note its uid. That is derived from a key for its folder and the path that it first had, so this
/// class tells two folders of one name apart, and knows a folder or a note again that was moved or renamed. When in
/// doubt it takes one for new, which may repeat a text but cannot replace one.
///
/// What it remembers stays in this copy of the store, and holds the notes' names and texts only as hashes.
class KnownNotes
{
public:
    /// `path` is what is being imported: the folder, or one note in it.
    KnownNotes(Connection &sql, const NoteFolder &folder, const QString &path, const ImportOptions &options);

    const NoteFolder &folder() const { return m_folder; }
    /// These two take a path below the root, and may be called from the reading thread.
    QUuid uidOfNote(const QString &path) const;
    QUuid uidOfFolder(const QString &path) const;
    /// For Incoming::origin.
    QString origin() const;

    void save(Connection &sql) const;

private:
    struct Seen
    {
        QString digest;
        QString identity;
        QUuid uid;
    };
    using SeenByPlace = QHash<QString, Seen>;

    static SeenByPlace seenIn(Connection &sql, const QString &key);
    QString keyOfKnownFolder(Connection &sql) const;
    bool holdsMostOf(const SeenByPlace &seen) const;
    QString newKey(Connection &sql, const QString &path, const ImportOptions &options) const;
    bool fitsRecordsOf(Connection &sql, const QString &key, const ImportOptions &options) const;
    void matchNotes();
    QUuid unusedUid(const QString &stem) const;

    const NoteFolder &m_folder;
    QString m_location;
    Json m_folders; ///< Where each was last seen, by its key.
    QString m_key;
    SeenByPlace m_seen;
    QSet<QUuid> m_used;
    QHash<QString, QUuid> m_uids; ///< By path.
};

} // namespace daybook::transfer

#pragma once

#include "ui/store/AsyncStore.h"
#include "ui/store/Drafts.h"

class QTimer;

namespace daybook {

/// The typing on one record, from the first key until the store has it. It keeps a draft meanwhile, takes in what
/// others change, and never overwrites a field that someone else changed too. It belongs to the AsyncStore, so a save
/// outlives the editor that asked for it.
class EditSession : public QObject
{
    Q_OBJECT

public:
    enum class Choice { Mine, Theirs, Both };

    /// Each goes on from a draft, if one was left. Call close() when done with the result.
    static EditSession *on(AsyncStore &store, const Record &record);
    static EditSession *onNew(AsyncStore &store, Kind kind, const Content &initial);

    /// Saves the drafts that a crash or an unreadable store left, and discards those of purged records.
    static void recoverDrafts(AsyncStore &store);
    static void discardPurgedDrafts(AsyncStore &store);

    /// As last seen in the store. Its id is zero until it has been stored.
    const Record &stored() const { return m_stored; }
    const Content &typed() const { return m_draft.typed; }
    bool hasUnsaved() const;
    bool hasFailed() const { return m_hasFailed; }
    /// The fields that were changed both here and elsewhere. Nothing is saved until resolve().
    Fields clashes() const;

    void type(const Patch &patch);
    void resolve(Choice choice);
    void save();
    /// Saves, and then deletes this object. What cannot be saved stays a draft.
    void close();

signals:
    /// stored(), clashes() or hasUnsaved() may differ, or typed() changed by other means than type().
    void changed();
    void created(const daybook::Record &record);

private:
    EditSession(AsyncStore &store, Record stored, Draft draft);

    static EditSession *holding(AsyncStore &store, const QUuid &key);
    void refresh();
    void mergeStored(const Record &stored);
    void finishSaving(const Content &sent, const Record &stored);
    void keepDraft();
    void endIfClosed();

    AsyncStore &m_store;
    Record m_stored;
    Draft m_draft;
    QTimer *m_idleTimer;
    LatestRequest m_refresh;
    bool m_isSaving = false;
    bool m_savesAgain = false;
    bool m_hasFailed = false;
    bool m_isClosed = false;
    bool m_hasEnded = false;
};

} // namespace daybook

#pragma once

#include "core/base/Page.h"
#include "core/records/Patch.h"
#include "core/records/SortKey.h"

namespace daybook {

/// A record's row in this store. Another store knows the record only by its uid.
using RecordId = qint64;
/// A change's number in this store, as `undo` takes it. Zero means that nothing changed.
using ChangeId = qint64;
/// Marks what one piece of long work wrote in this store. Zero for an ordinary write.
using BatchId = qint64;

/// An entry, a memory or a note as it stands now.
struct Record : Content
{
    RecordId id = 0;
    QUuid uid;
    Kind kind = Kind::Entry;
    QString otherKind; ///< The name of a Kind::Other.
    qint64 number = 0; ///< The lasting id that people and agents use, counted per kind.
    State state = State::Live;
    bool isHidden = false;  ///< Private itself, or below a private memory.
    bool isStaged = false;  ///< Added by long work that has not ended, and seen by nobody else yet.
    bool isByAgent = false; ///< An agent, a hook or another program added it.
    /// Some entry names it in `replaces`, but maybe one in the trash or a private one. Succession.h has the last word.
    bool mayBeReplaced = false;
    SortKey key = 0;
    ChangeId lastChange = 0;

    const Content &content() const { return *this; }
    Content &content() { return *this; }
    bool isLive() const { return state == State::Live; }
    /// Whether there is anything to show of it: it is live or in the trash, and neither purged nor withdrawn.
    bool hasText() const { return isLive() || isInTrash(state); }
    /// The title, or a note's text.
    const QString &label() const { return kind == Kind::Note ? body : title; }
    QString kindName() const { return kind == Kind::Other ? otherKind : daybook::kindName(kind); }
    /// The project that it is in, or that it names.
    const QString &owningProject() const { return kind == Kind::Project ? title : project; }
};

} // namespace daybook

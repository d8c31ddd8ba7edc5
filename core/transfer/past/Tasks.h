#pragma once

#include "core/records/Fields.h"
#include "core/transfer/past/Places.h"
#include "core/transfer/past/Transcript.h"

namespace daybook::past {

/// The turns of a conversation that make one entry.
struct ConversationTask
{
    QUuid uid;
    QString title; ///< The conversation's own, for its first task.
    QList<Turn> turns;

    /// Without what says where it came from.
    Content entry(const Place &place) const;
};

/// A short conversation is one task. Whether a turn begins one depends only on its prompt and on what came before, so
/// the tasks of a conversation that goes on keep their uids.
QList<ConversationTask> tasksOf(Transcript transcript);

} // namespace daybook::past

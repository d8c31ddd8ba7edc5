#pragma once

#include "core/receipts/ReceiptFiles.h"

namespace daybook {

/// The hints that the person found not useful. Such a record rests from that kind of hint: for a month the first time,
/// and twice as long each further time. The brief and the tools still give it. It is a file of this machine, with no
/// text.
class HintRests
{
public:
    explicit HintRests(const QString &storePath);

    QSet<RecordId> resting(Occasion occasion, Instant now) const;
    /// Returns when the rest ends. One that has begun is not lengthened.
    Result<Instant> begin(RecordId record, Occasion occasion, Instant now) const;
    /// Takes the last begin() back.
    Result<> withdraw(RecordId record, Occasion occasion) const;

private:
    QString m_path;
};

inline bool isHint(Occasion occasion)
{
    return occasion == Occasion::Prompt || occasion == Occasion::File || occasion == Occasion::Failure;
}

} // namespace daybook

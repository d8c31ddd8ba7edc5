#pragma once

#include "core/records/Transaction.h"

namespace daybook {

/// What an agent wanted to do to a confirmed record. It is stored as a record of its own kind below that one, so it is
/// logged, synced, exported, hidden and purged like any other. docs/store-format.md gives its form.
struct Suggestion
{
    enum class Type { Edit, Remove, Replace };
    static constexpr auto KindName = "suggestion"_L1;

    Type type = Type::Edit;
    Patch proposed;  ///< For an edit.
    QUuid successor; ///< The entry that would replace the record.
    /// What the proposed fields said when it was made, but for the text, of which only a digest is kept.
    Content base;
    QByteArray baseDigest;
    qsizetype baseLength = 0;

    static Suggestion toEdit(const Record &record, const Content &wanted);
    /// Nothing for any other record, or for a suggestion that only a later Daybook understands.
    static std::optional<Suggestion> in(const Record &stored);

    /// `edit`, `remove` or `replace`.
    QString typeName() const;
    /// Whether this was the record's text when the suggestion was made.
    bool wasText(QStringView text) const;
};

/// Whether a change to the record by the transaction's caller has to wait as a suggestion.
bool mustSuggest(const Transaction &tx, const Record &record);

/// Stores a suggestion, unless the same one is waiting already. Returns its number.
qint64 suggest(Transaction &tx, const Record &record, const Suggestion &suggestion);

/// Writes an entry through `write`, which gets its content without the confirmed entries that it would newly replace.
/// For each of those a suggestion is stored, and its number is added to `unreplaced`.
Record writeSparingConfirmed(Transaction &tx, const QList<QUuid> &replacedSoFar, Content content,
                             const std::function<Record(Content)> &write, QList<qint64> *unreplaced = nullptr);

} // namespace daybook

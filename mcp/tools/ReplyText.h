#pragma once

#include "core/base/Limits.h"
#include "core/records/Rules.h"
#include "mcp/tools/Arguments.h"

namespace daybook::mcp {

/// What a reply's items may take up. The rest of the limit is for its heading and its last lines.
constexpr qsizetype ReplyBudget = limits::ReplyCharacters - 2'500;

/// Any `limit` that a client could mean. A reply that it does not fit is paged.
constexpr Range LimitRange{1, 1'000'000};

/// The slice for a tool's `limit` and `offset`, without more rows than any reply could hold.
Slice sliceFor(qint64 limit, qint64 offset);

/// A list that stops at the reply's limit, and says how to get the rest.
class ReplyList
{
public:
    ReplyList(qint64 offset, QString separator) : m_offset(offset), m_separator(std::move(separator)) {}

    /// Adds the item unless it, or one before it, did not fit.
    void add(const QString &item);
    qint64 count() const { return m_count; }
    /// `hasMore` is whether more exist than were offered.
    QString text(bool hasMore) const;

private:
    qint64 m_offset;
    QString m_separator;
    QString m_text;
    qint64 m_count = 0;
    bool m_isFull = false;
};

/// Part of a long text, counted in characters.
struct TextPage
{
    QString text;
    std::optional<qint64> nextOffset;
};
/// At most `length` units from character `offset` on, cut between whole characters.
TextPage pageOfText(const QString &text, qint64 offset, qsizetype length);

/// A reply's worth of a long text, with the way to the rest.
Result<QString> pagedText(const QString &text, qint64 offset);
Error pastTheEnd(qint64 offset);

/// How to get the rest of a list.
QString moreNote(qint64 nextOffset);
/// " (change 17; undo reverts it)".
QString changeNote(ChangeId change);
/// Says that a confirmed record stays as it is, and that a suggestion waits.
QString suggestionNote(qint64 suggestion);
/// A sentence on masked secrets, or nothing.
QString maskingNote(const Written &written);
/// `text`, with that sentence on a line of its own.
QString withMaskingNote(const QString &text, const Written &written);

} // namespace daybook::mcp

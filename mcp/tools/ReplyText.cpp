#include "mcp/tools/ReplyText.h"

#include "core/base/Text.h"

namespace daybook::mcp {

Slice sliceFor(qint64 limit, qint64 offset)
{
    constexpr qint64 MostRows = 1'000;
    return {std::min(limit, MostRows), offset};
}

void ReplyList::add(const QString &item)
{
    m_isFull = m_isFull || (m_count > 0 && m_text.size() + m_separator.size() + item.size() > ReplyBudget);
    if (m_isFull)
        return;
    if (m_count++ > 0)
        m_text += m_separator;
    m_text += item;
}

QString ReplyList::text(bool hasMore) const
{
    if (!hasMore && !m_isFull)
        return m_text;
    return m_text + u"\n\n"_s + moreNote(m_offset + m_count);
}

TextPage pageOfText(const QString &text, qint64 offset, qsizetype length)
{
    qsizetype start = 0;
    for (qint64 skipped = 0; skipped < offset && start < text.size(); ++skipped)
        start += text[start].isHighSurrogate() ? 2 : 1;
    const qsizetype end = std::max(start, characterBoundary(text, start + length));
    TextPage page{text.mid(start, end - start)};
    if (end < text.size())
        page.nextOffset = offset + characterCount(page.text);
    return page;
}

Result<QString> pagedText(const QString &text, qint64 offset)
{
    const TextPage page = pageOfText(text, offset, ReplyBudget);
    if (page.text.isEmpty())
        return pastTheEnd(offset);
    // A page can start in the middle of a line, where stored text has not been defused.
    const QString shown = offset > 0 ? u'…' + page.text : page.text;
    if (!page.nextOffset)
        return shown;
    return shown + u"…\n\n"_s + tr("There is more. For the rest, call again with offset %1.").arg(*page.nextOffset);
}

Error pastTheEnd(qint64 offset)
{
    return {ErrorCode::Invalid, tr("offset %1 is past the end of the text. Leave it out to start over.").arg(offset)};
}

QString moreNote(qint64 nextOffset)
{
    return tr("There are more. For the rest, call again with offset %1.").arg(nextOffset);
}

QString changeNote(ChangeId change)
{
    return change == 0 ? QString() : tr(" (change %1; undo reverts it)").arg(change);
}

QString suggestionNote(qint64 suggestion)
{
    return tr("Nothing was changed, because the person has confirmed this. Your change waits as suggestion %1, which "
              "they can accept or dismiss in Daybook. Tell them, and do not work around it.")
        .arg(suggestion);
}

QString maskingNote(const Written &written)
{
    if (written.maskedSecrets == 0)
        return {};
    return tr("%1 masked before saving.")
        .arg(counted(written.maskedSecrets, tr("%1 secret was"), tr("%1 secrets were")));
}

QString withMaskingNote(const QString &text, const Written &written)
{
    return written.maskedSecrets == 0 ? text : text + u'\n' + maskingNote(written);
}

} // namespace daybook::mcp

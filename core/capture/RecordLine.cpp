#include "core/capture/RecordLine.h"

#include "core/base/Text.h"
#include "core/records/TreeShape.h"
#include "core/time/TimeText.h"

namespace daybook {

Result<QString> recordLineStart(Store &store, const Record &record, const QString &remark)
{
    constexpr qsizetype TitleLength = 100;
    constexpr qsizetype PositionLength = 160;
    if (record.kind == Kind::Entry) {
        return u"**[%1]** %2 (%3%4)"_s.arg(QString::number(record.number), oneLine(record.title, TitleLength),
                                           localTime(record.createdAt, store.clock()).chopped(3),
                                           remark.isEmpty() ? QString() : u", "_s + remark);
    }
    const QString bracketed = remark.isEmpty() ? QString() : u" ("_s + remark + u')';
    if (record.kind == Kind::Note)
        return u"- note %1%2"_s.arg(QString::number(record.number), bracketed);
    return store.read([&](Connection &sql) -> Result<QString> {
        return u"- memory "_s + oneLine(tree::describe(tree::positionOf(sql, record)), PositionLength) + bracketed;
    });
}

QString excerptOf(const QString &text, qsizetype length)
{
    const QString excerpt = length > 2 ? oneLine(text, length - 2) : QString();
    return excerpt.isEmpty() ? QString() : u": "_s + excerpt;
}

} // namespace daybook

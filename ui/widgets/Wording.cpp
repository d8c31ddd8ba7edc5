#include "ui/widgets/Wording.h"
#include "core/base/Text.h"
#include "core/platform/Paths.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>

namespace daybook::wording {

QString nameOf(const Record &record)
{
    switch (record.kind) {
    case Kind::Entry:
        return tr("Entry %1").arg(record.number);
    case Kind::Memory:
        return tr("Memory");
    case Kind::Note:
        return tr("Note %1").arg(record.number);
    case Kind::Other:
        return record.kindName();
    case Kind::Project:
        break;
    }
    return tr("Repository");
}

QString statusOf(const Content &content)
{
    return content.status == OpenStatus   ? tr("To do")
           : content.status == DoneStatus ? tr("Done")
                                          : oneLine(content.status, 40);
}

QString sourceOf(const Content &content)
{
    return content.source == u"git"            ? tr("Commit")
           : content.source == u"conversation" ? tr("Conversation")
                                               : oneLine(content.source, 40);
}

QString asMarkdown(const Content &content)
{
    return content.title.isEmpty() ? content.body : u"# %1\n\n%2"_s.arg(content.title, content.body);
}

QString markdownLiteral(QString text)
{
    static const QRegularExpression mark(
        uR"(([\\`*\[\]<>~|&]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^[#+-]|(?<=^\d|^\d\d)[.)]))"_s);
    return text.replace(mark, uR"(\\1)"_s);
}

QString describeSave(Kind kind, bool wasNew)
{
    if (kind == Kind::Memory)
        return wasNew ? tr("Added a memory") : tr("Edited a memory");
    if (kind == Kind::Note)
        return wasNew ? tr("Added a note") : tr("Edited a note");
    return wasNew ? tr("Added an entry") : tr("Edited an entry");
}

QString quantity(qint64 count, const QString &singular, const QString &plural)
{
    return (count == 1 ? singular : plural).arg(QLocale().toString(count));
}

QString dotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(u" · "_s);
}

QString displayPath(const QString &path)
{
    const QString home = paths::home() + u'/';
    return QDir::toNativeSeparators(path.startsWith(home) ? u"~/"_s + path.sliced(home.size()) : path);
}

} // namespace daybook::wording

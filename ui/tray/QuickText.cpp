#include "ui/tray/QuickText.h"

#include "core/records/Rules.h"

#include <QRegularExpression>

namespace daybook {

Content readQuickEntry(const QString &text)
{
    constexpr auto Unicode = QRegularExpression::UseUnicodePropertiesOption;
    static const QString tagPattern = u"(?<!\\S)#((?!\\d+\\b)\\w(?:[\\w./+#-]*[\\w+#])?)"_s;
    static const QRegularExpression tag(tagPattern, Unicode);
    static const QRegularExpression lastTag(tagPattern + u"\\s*$"_s, Unicode);
    static const QRegularExpression code(u"`[^`]*`"_s);

    Content entry;
    QStringList lines;
    bool isFenced = false;
    for (const QString &line : text.trimmed().split(u'\n')) {
        isFenced = isFenced != line.trimmed().startsWith(u"```"_s);
        QString rest = line;
        if (!isFenced) {
            for (auto found = tag.globalMatch(QString(line).replace(code, u"`"_s)); found.hasNext();)
                entry.tags += found.next().captured(1);
            for (qsizetype at = rest.indexOf(lastTag); at >= 0; at = rest.indexOf(lastTag))
                rest.truncate(at);
        }
        const bool heldOnlyTags = rest != line && rest.trimmed().isEmpty();
        if (!heldOnlyTags && !(lines.isEmpty() && rest.trimmed().isEmpty()))
            lines += lines.isEmpty() ? rest : line;
    }
    entry.title = lines.value(0).trimmed();
    entry.body = lines.mid(1).join(u'\n').trimmed();
    entry.tags = cleanTags(Kind::Entry, entry.tags);
    return entry;
}

} // namespace daybook

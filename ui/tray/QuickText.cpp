#include "ui/tray/QuickText.h"

#include "core/records/Rules.h"
#include "ui/markdown/Source.h"

#include <QRegularExpression>

namespace daybook {

namespace {

bool isMeantAsTag(const QString &word, const QStringList &known)
{
    static const QRegularExpression code(
        uR"(^(include|import|define|undef|if|ifdef|ifndef|elif|else|endif|pragma|error|warning|line|region|endregion)$)"
        uR"(|^(?i)(?!(add|bad|ace|cafe|face|feed|dead|facade|decade|e2e)$)([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$)"_s);
    return !word.contains(code) || known.contains(word, Qt::CaseInsensitive);
}

} // namespace

Content readQuickEntry(const QString &text, const QStringList &known)
{
    constexpr auto Unicode = QRegularExpression::UseUnicodePropertiesOption;
    static const QString tagPattern = u"(?<!\\S)#((?!\\d+\\b)\\w(?:[\\w./+#-]*[\\w+#])?)"_s;
    static const QRegularExpression tag(tagPattern, Unicode);
    static const QRegularExpression lastTag(tagPattern + u"\\s*$"_s, Unicode);
    static const QRegularExpression code(u"`[^`]*`"_s);

    Content entry;
    QStringList lines;
    markdown::Fence fence;
    for (const QString &line : text.trimmed().split(u'\n')) {
        QString rest = line;
        if (!fence.take(line) && !fence.isOpen()) {
            for (const QRegularExpressionMatch &found : tag.globalMatch(QString(line).replace(code, u"`"_s))) {
                if (isMeantAsTag(found.captured(1), known))
                    entry.tags += found.captured(1);
            }
            for (QRegularExpressionMatch last; rest.contains(lastTag, &last) && isMeantAsTag(last.captured(1), known);)
                rest.truncate(last.capturedStart());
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

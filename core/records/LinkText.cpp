#include "core/records/LinkText.h"

#include "core/base/Json.h"
#include "core/base/Names.h"

#include <QRegularExpression>
#include <QSet>

namespace daybook::linktext {
namespace {

constexpr qsizetype MostAliases = 20;

void addKeysIn(const QString &text, QStringList &keys)
{
    // The first two alternatives pass over fenced and inline code.
    static const QRegularExpression link(
        uR"(^ *(```+|~~~+)(?s:.*?)(?:^ *\1|\z)|`[^`\n]+`|\[\[((?:[^\[\]\n]|\[[^\[\]\n]*+\]){1,1000}+)\]\])"_s,
        QRegularExpression::MultilineOption);
    // In a table the bar has a backslash before it. `C#` is a name, and `#Heading` a place in the same text.
    static const QRegularExpression afterName(uR"((\\?\||#(?=[^\s#|])).*)"_s);
    if (!text.contains(u"[["))
        return;
    QSet<QString> seen(keys.cbegin(), keys.cend());
    for (const QRegularExpressionMatch &match : link.globalMatch(text)) {
        const QString key = keyOf(match.captured(2).remove(afterName));
        if (key.isEmpty() || seen.contains(key) || keys.size() == limits::LinksPerRecord)
            continue;
        seen.insert(key);
        keys.append(key);
    }
}

} // namespace

QString keyOf(const QString &name)
{
    return projectKey(name.simplified());
}

QStringList keysIn(const Content &content)
{
    QStringList keys;
    addKeysIn(content.title, keys);
    addKeysIn(content.body, keys);
    return keys;
}

QStringList namesOf(const Record &record)
{
    if (!fieldsOn(record.kind).testFlag(Field::Title))
        return {};
    QStringList keys{keyOf(record.title)};
    if (const auto given = record.properties.constFind(u"aliases"_s); given != record.properties.cend()) {
        // Looping over text gives that text.
        for (const Json &alias : parseJson(given->toStdString()).value_or(Json())) {
            if (alias.is_string() && keys.size() <= MostAliases)
                keys.append(keyOf(alias.get<QString>()));
        }
    }
    return keys;
}

QString lastPartOf(const QString &key)
{
    const QString part = key.section(u'/', -1);
    return part.endsWith(u".md") ? part.chopped(3) : part;
}

QUuid boundTo(const Content &content, const QString &key)
{
    return QUuid::fromString(QLatin1StringView(content.links.value(key).replace('"', "")));
}

void bind(Content &content, const QString &key, const QUuid &target)
{
    content.links.insert(key, '"' + target.toByteArray(QUuid::WithoutBraces) + '"');
}

} // namespace daybook::linktext

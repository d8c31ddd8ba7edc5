#include "core/capture/KeptText.h"

#include "core/base/Secrets.h"
#include "core/base/Text.h"

#include <QRegularExpression>

namespace daybook::kept {

QString prose(QString text)
{
    static const QRegularExpression fence(uR"(`{3,}|~{3,})"_s);
    text = withPastedSecretsMasked(text);
    if (!text.contains(u"```") && !text.contains(u"~~~"))
        return text.trimmed();
    QString rest;
    qsizetype position = 0;
    for (auto opening = fence.match(text); opening.hasMatch(); opening = fence.match(text, position)) {
        rest += text.mid(position, opening.capturedStart() - position) + u"[code]"_s;
        const qsizetype closing = text.indexOf(opening.captured(), opening.capturedEnd());
        position = closing < 0 ? text.size() : closing + opening.capturedLength();
    }
    return QString(rest + text.mid(position)).trimmed();
}

QString line(QString text, qsizetype length)
{
    return oneLine(withPastedSecretsMasked(std::move(text)), length);
}

QString shellLine(QString text)
{
    static const QRegularExpression named(uR"(
        ( (?i:passw(?:or)?d|passphrase|pwd|secret|token|credentials?|[_-]key|apikey|[_-]pass|[_-]auth)\w{0,30}+["']?=
        | --[\w-]{0,30}?(?i:passw(?:or)?d|passphrase|pass|secret|token|key|auth)\ ++
        | (?i:authorization|api-?key|-token|cookie|password"|secret"|token"):\ *+(?i:(?:basic|bearer|token)\ )?
        | (?:\ -u\ ?|--user[\ =])["']?[^\s:"']{1,100}+:
        | \b(?:mysql\w*+|mariadb)\b.{0,200}?\ -p
        | \b(?:sshpass|login)\b.{0,200}?\ -p\ ?
        | \bredis-cli\b.{0,200}?\ -a\ )
        (?:"[^"]*+"?|'[^']*+'?|[^\s"']++)
    )"_s,
                                          QRegularExpression::ExtendedPatternSyntaxOption);
    maskSecrets(text);
    return oneLine(oneLine(text, 4 * CommandLength).replace(named, uR"(\1[masked])"_s), CommandLength);
}

} // namespace daybook::kept

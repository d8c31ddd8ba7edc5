#include "core/base/Secrets.h"

#include <QRegularExpression>

namespace daybook {
namespace {

/// What each alternative matches after its \K is the secret. Possessive repeats keep the time linear.
const QRegularExpression &secretPattern()
{
    static const QRegularExpression pattern(uR"(
        # A key is headers and lines of Base64, which prose between two such marks is not.
        -----BEGIN[ A-Z0-9]{1,30}?PRIVATE\ KEY(?:\ BLOCK)?-----
            (?:(?&gap)(?:Proc-Type|DEK-Info|Version|Comment):[^\n\\]{0,200}+)*+
            (?: (?:(?&gap)(?:[\w+/=.]{16,}+|[\w+/=.]++(?=\ *+(?:[\r\n]|\\[rn]|-----END))))*+ (?&gap) -----END[ A-Z0-9]{1,50}+-----
              | (?:(?&gap)[A-Za-z0-9+/=]{20,}+)++ )
        # Not a port, a placeholder or an image's digest.
      | ://[\w.%+~-]{0,200}+:\K (?!\d{1,5}+[/?\#,;)&]|[{<]|\$\{|\$[A-Z_]++@|\[masked\]@)
            (?:[^\s/"'`<>]{1,200}|[^\s@"'`<>]{1,200}+) (?=@(?!sha256:)[\w\[])
      | (?:(?<![A-Za-z0-9_-])|(?<=\\[nrt])|(?<=%[0-9A-F]{2})) (?:
            (?:gh[pousr]_|npm_|hf_|gsk_|dop_v1_|shpat_)[A-Za-z0-9]{20,}+
          | (?:github_pat_|glpat-|pypi-AgE|xapp-|xox[abeprs]-|sk-(?:ant|proj|svcacct|or)-|ya29\.)[\w-]{16,}+
          | sk-[A-Za-z0-9]{20,}+
          | (?:[sr]k_(?:live|test)_|whsec_)[A-Za-z0-9]{16,}+
          | (?:AKIA|ASIA)[A-Z0-9]{16}\b
          | AIza[\w-]{35}
          | SG\.[\w-]{20,}+\.[\w-]{20,}+
          | AGE-SECRET-KEY-1[A-Z0-9]{50,}+
          | eyJ[\w-]{8,}+\.eyJ[\w-]{8,}+\.[\w-]{8,}+
        )
      | hooks\.slack\.com/services/\K[\w/]{20,}+
      | (?i:aws_secret_access_key)["']?\ ?[=:]\ ?["']?\K[A-Za-z0-9+/]{40}
      | \bBearer\ \K(?=[\w.~+/-]{0,200}\d)(?![\w.-]*+/[\w/-]*+\.[a-z]{1,4}\b)[\w.~+/-]{24,}+=*+
        (?(DEFINE)(?<gap>(?:\s|\\[rn])*+))
    )"_s,
                                            QRegularExpression::ExtendedPatternSyntaxOption);
    return pattern;
}

} // namespace

int maskSecrets(QString &text)
{
    QString masked;
    qsizetype copied = 0;
    int count = 0;
    for (const QRegularExpressionMatch &match : secretPattern().globalMatch(text)) {
        masked += QStringView(text).mid(copied, match.capturedStart() - copied);
        masked += u"[masked]";
        copied = match.capturedEnd();
        ++count;
    }
    if (count > 0)
        text = masked + text.mid(copied);
    return count;
}

QString withPastedSecretsMasked(QString text)
{
    static const QRegularExpression assigned(
        uR"((?:(?:PASSWORD|PASSWD|SECRET|TOKEN|_KEY|APIKEY)["']?\ ?[=:]\ ?|--(?:password|token|api-key|secret)=)["']?\K)"
        R"((?![$<{\[]|\d++\b|[\w.]++[(\[])[^\s"'`]{6,}+)"_s);
    maskSecrets(text);
    return text.replace(assigned, u"[masked]"_s);
}

} // namespace daybook

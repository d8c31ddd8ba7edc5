#include "core/base/Secrets.h"

#include <QRegularExpression>

namespace daybook {
namespace {

/// What each alternative matches after its \K is the secret. Possessive repeats keep the time linear.
const QRegularExpression &secretPattern()
{
    static const QRegularExpression pattern(uR"(
        -----BEGIN[ A-Z0-9]{1,30}?PRIVATE\ KEY(?:\ BLOCK)?-----
            (?: (?:[^-]++|-(?!----))*+ -----END[ A-Z0-9]{1,50}+----- | (?:(?:\s|\\n)*+[A-Za-z0-9+/=]{20,}+)++ )
      | ://[^\s/:@]{0,200}+:\K(?!\[masked\]@|\$\{?\w+\}?@)[^\s/]{1,200}(?=@[\w\[])
      | (?<![A-Za-z0-9_-]) (?:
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
      | \bBearer\ \K(?=[\w.~+/-]{0,200}\d)[\w.~+/-]{24,}+=*+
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

} // namespace daybook

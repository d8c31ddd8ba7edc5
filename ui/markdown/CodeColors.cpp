#include "ui/markdown/CodeColors.h"

#include "core/base/Strings.h"
#include "ui/theme/Theme.h"

#include <QRegularExpression>

namespace daybook::markdown {
namespace {

constexpr qsizetype LongestColoredLine = 1'000;

/// Its groups are a comment, a string, a number and a keyword.
QRegularExpression tokensWith(const QString &commentStart, QRegularExpression::PatternOptions options = {})
{
    const QString keywords =
        u"and|as|async|await|break|case|catch|class|const|continue|create|def|defer|delete|do|done|elif|else|enum|"
        "except|export|false|False|fi|finally|fn|for|from|func|function|if|impl|import|in|insert|interface|join|let|"
        "match|mut|namespace|new|nil|None|not|null|nullptr|or|package|private|pub|public|raise|return|select|self|"
        "static|struct|switch|then|this|throw|true|True|try|type|update|use|var|void|where|while|with|yield"_s;
    return QRegularExpression(
        uR"(((?<!\S)(?:%1).*)|("(?:\\.|[^"\\])*+"|(?<!\w)'(?:\\.|[^'\\])*+')|(\b\d[\w.]*)|(?<![-./])\b(%2)\b(?!-))"_s
            .arg(commentStart, keywords),
        options);
}

} // namespace

QList<QTextLayout::FormatRange> codeColors(const QString &line, const QString &language)
{
    static const QStringList plain = u"text txt plain log console output md markdown"_s.split(u' ');
    static const QStringList withHash =
        u"sh bash zsh shell py python rb ruby yaml yml toml ini make cmake r perl dockerfile"_s.split(u' ');
    static const QRegularExpression hashed = tokensWith(u"#"_s);
    static const QRegularExpression dashed = tokensWith(u"--"_s, QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression slashed = tokensWith(uR"(//|/\*)"_s);
    static const QRegularExpression unknown = tokensWith(u"//|# "_s);

    const theme::Colors &c = theme::colors();
    const QString name = language.toLower();
    QList<QTextLayout::FormatRange> ranges;
    const auto add = [&ranges](qsizetype start, qsizetype length, const QColor &color) {
        ranges.append({int(start), int(length), {}});
        ranges.last().format.setForeground(color);
    };
    if (name == u"diff" || name == u"patch") {
        if (line.startsWith(u'+') || line.startsWith(u'-'))
            add(0, line.size(), line.front() == u'+' ? c.success : c.danger);
    } else if (!plain.contains(name) && line.size() <= LongestColoredLine) {
        const std::array inks{c.secondary, c.success, c.warning, c.accent};
        const QRegularExpression &tokens = name.isEmpty()            ? unknown
                                           : withHash.contains(name) ? hashed
                                           : name.endsWith(u"sql")   ? dashed
                                                                     : slashed;
        for (const QRegularExpressionMatch &token : tokens.globalMatch(line))
            add(token.capturedStart(), token.capturedLength(), inks.at(token.lastCapturedIndex() - 1));
    }
    return ranges;
}

} // namespace daybook::markdown

#include "core/transfer/text/FrontMatter.h"

#include "core/base/Text.h"
#include "core/transfer/text/TextFile.h"

#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace daybook::transfer {
namespace {

constexpr qsizetype LongestFrontMatter = qsizetype{512} << 10;
constexpr size_t MostItems = 1'000;

/// Copies scalars, to a bounded depth and total size, so that aliases cannot multiply without bound.
class BoundedCopy
{
public:
    Json of(const YAML::Node &node, int levels = 16)
    {
        if (node.IsScalar())
            return node.Tag() == "?" ? typed(spend(node.Scalar())) : Json(spend(node.Scalar()));
        Json json = node.IsSequence() ? Json::array() : node.IsMap() ? Json::object() : Json();
        for (auto item = node.begin(); levels > 0 && item != node.end() && json.size() < MostItems; ++item) {
            if (--m_bytesLeft < 0)
                break;
            if (node.IsSequence())
                json.push_back(of(*item, levels - 1));
            else if (item->first.IsScalar())
                json[spend(item->first.Scalar())] = of(item->second, levels - 1);
        }
        return json;
    }

    bool isWhole() const { return m_bytesLeft >= 0; }

private:
    /// A number or a boolean only if it is then written as it was, which `007` and `1.10` would not be.
    static Json typed(const std::string &plain)
    {
        const Json value = plain.find_first_of("-0123456789tf") == 0 ? Json::parse(plain, nullptr, false) : Json();
        return (value.is_number() || value.is_boolean()) && dumpJson(value) == plain ? value : Json(plain);
    }

    std::string spend(const std::string &scalar)
    {
        m_bytesLeft -= qsizetype(scalar.size());
        return scalar;
    }

    qsizetype m_bytesLeft = LongestFrontMatter * 4;
};

/// People write `tags: #a #b`, `tags: [#a, #b]` and `up: [[Home]]`, where YAML would see a comment or a list of lists.
QString withMarksQuoted(const QString &yaml)
{
    static const QRegularExpression marked(
        uR"(^(\s*(?:-|[^\s:#][^:]*:)\s+)(\[\[[^\[\]"']+\]\].*?|#[^\s#].*?|\[(?:[^"']*[\s,])?#[^\s"'][^"']*\])\s*$)"_s);
    static const QRegularExpression opensText(uR"(^(\s*).*[:-]\s+[|>][-+\d]*\s*$)"_s);
    static const QRegularExpression visible(uR"(\S)"_s);
    QStringList lines = yaml.split(u'\n');
    qsizetype textIndent = -1;
    for (QString &line : lines) {
        if (const qsizetype indent = line.indexOf(visible); textIndent >= 0 && (indent < 0 || indent > textIndent))
            continue;
        const QRegularExpressionMatch opening = opensText.match(line);
        textIndent = opening.hasMatch() ? opening.capturedLength(1) : -1;
        if (const QRegularExpressionMatch match = marked.match(line); match.hasMatch())
            line = match.captured(1) + fromUtf8(dumpJson(match.captured(2)));
    }
    return lines.join(u'\n');
}

/// Whether the block says more than its keys do: in a comment, a repeated key, a heading, or by being sentences.
bool saysMore(const QString &yaml, const Json &fields)
{
    static const QRegularExpression sentence(uR"(^\p{Lu}[^:\n]*: +[^"'\s]\S*(?: +\S+)+[.!?][ \t]*$|\A[ \t]*\n)"_s,
                                             QRegularExpression::MultilineOption);
    static const QRegularExpression notation(uR"(\\(?:x\w{2}|u\w{4}|U\w{8}|.)|\b(?:null|Null|NULL)\b)"_s);
    if (!fields.empty() && yaml.contains(sentence))
        return true;
    const auto wordsBut = [](QString text) { return wordsIn(text.replace(notation, u" "_s)); };
    return !wordsBut(fromUtf8(dumpJson(fields))).contains(wordsBut(yaml));
}

/// Null if the text is YAML but no mapping, as prose between two horizontal rules is.
Result<Json> parseFields(const QString &yaml)
{
    if (yaml.trimmed().isEmpty())
        return Json::object();
    if (yaml.size() > LongestFrontMatter)
        return Error{ErrorCode::Invalid, tr("it is too long")};
    try {
        const YAML::Node node = YAML::Load(yaml.toStdString());
        if (!node.IsMap())
            return Json();
        // yaml-cpp says nothing of a quote that is left open, or of lines after the mapping. Both hide one more key.
        const YAML::Node longer = YAML::Load(yaml.toStdString() + "end of front matter: x\n");
        if (!longer["end of front matter"])
            return Error{ErrorCode::Invalid, tr("a quote is left open, or its keys do not all start their lines")};
        BoundedCopy copy;
        Json fields = copy.of(node);
        if (!copy.isWhole())
            return Error{ErrorCode::Invalid, tr("it is too long")};
        return fields;
    } catch (const YAML::Exception &exception) {
        return Error{ErrorCode::Invalid, tr("its line %1 is not valid YAML: %2")
                                             .arg(exception.mark.line + 1)
                                             .arg(oneLine(QString::fromStdString(exception.msg), 100))};
    }
}

} // namespace

bool isMarkdownName(const QString &name)
{
    return name.endsWith(u".md", Qt::CaseInsensitive) || name.endsWith(u".markdown", Qt::CaseInsensitive);
}

MarkdownFile splitFrontMatter(QString text)
{
    static const QRegularExpression lineEnd(u"\r\n?|\n"_s);
    static const QRegularExpression fenced(uR"(\A\s*---[ \t]*\n(.*?)(?<=\n)(?:---|\.\.\.)[ \t]*(?:\n|\z))"_s,
                                           QRegularExpression::DotMatchesEverythingOption);
    const QString firstLineEnd = lineEnd.match(text).captured();
    normaliseLineEnds(text, firstLineEnd);
    const QRegularExpressionMatch match = fenced.match(text);
    if (!match.hasMatch())
        return {.body = text};
    static const QRegularExpression exportMark(u"^daybook:"_s, QRegularExpression::MultilineOption);
    const QString yaml = match.captured(1);
    const bool isExported = yaml.contains(exportMark);
    Result<Json> fields = parseFields(isExported || yaml.size() > LongestFrontMatter ? yaml : withMarksQuoted(yaml));
    if (!fields)
        return {.body = text, .fault = fields.error().message};
    if (fields->is_null())
        return {.body = text};
    const bool staysInText = !isExported && saysMore(yaml, *fields);
    return {std::move(*fields), staysInText ? text : text.sliced(match.capturedEnd())};
}

QSet<QString> wordsIn(const QString &text)
{
    static const QRegularExpression between(uR"([^\p{L}\p{M}\p{N}]+)"_s);
    const QStringList words = text.toCaseFolded().split(between, Qt::SkipEmptyParts);
    return {words.begin(), words.end()};
}

std::string frontMatterText(const Json &fields)
{
    // A JSON value on one line is YAML too, and no text in it can be taken for a number, a date or a comment.
    static const QRegularExpression plainKey(uR"(\A(?!(?i)null\z)\p{L}(?:[ -]?[\p{L}\p{N}_])*\z)"_s);
    std::string text = "---\n";
    for (const auto &[key, value] : fields.items())
        text += (fromUtf8(key).contains(plainKey) ? key : dumpJson(key)) + ": " + dumpJson(value) + '\n';
    return text + "---\n";
}

} // namespace daybook::transfer

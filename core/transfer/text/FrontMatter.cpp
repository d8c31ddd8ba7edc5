#include "core/transfer/text/FrontMatter.h"

#include "core/base/Text.h"
#include "core/transfer/text/TextFile.h"

#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace daybook::transfer {
namespace {

constexpr qsizetype LongestFrontMatter = qsizetype{128} << 10;
constexpr size_t MostItems = 1'000;

/// Copies scalars, to a bounded depth and total size, so that aliases cannot multiply without bound.
class BoundedCopy
{
public:
    Json of(const YAML::Node &node, int levels = 16)
    {
        if (node.IsScalar())
            return spend(node.Scalar());
        Json json;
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
    std::string spend(const std::string &scalar)
    {
        m_bytesLeft -= qsizetype(scalar.size());
        return scalar;
    }

    qsizetype m_bytesLeft = LongestFrontMatter * 4;
};

/// Null if the text is YAML but no mapping, as prose between two horizontal rules is.
Result<Json> parseFields(const QString &yaml)
{
    if (yaml.trimmed().isEmpty())
        return Json::object();
    if (yaml.size() > LongestFrontMatter)
        return Error{ErrorCode::Invalid, tr("it is too long")};
    // This is valid, and would lose the tags without a word.
    static const QRegularExpression commentedTags(uR"(^tags?:[ \t]+#\S)"_s, QRegularExpression::MultilineOption);
    if (yaml.contains(commentedTags))
        return Error{ErrorCode::Invalid, tr("YAML takes tags that start with # for a comment, so put them in quotes")};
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
    Result<Json> fields = parseFields(match.captured(1));
    if (!fields)
        return {.body = text, .fault = fields.error().message};
    if (fields->is_null())
        return {.body = text};
    return {std::move(*fields), text.sliced(match.capturedEnd())};
}

std::string frontMatterText(const Json &fields)
{
    // A JSON value on one line is YAML too, and no text in it can be taken for a number, a date or a comment.
    std::string text = "---\n";
    for (const auto &[key, value] : fields.items())
        text += key + ": " + dumpJson(value) + '\n';
    return text + "---\n";
}

} // namespace daybook::transfer

#include "core/transfer/text/FrontMatter.h"

#include "core/transfer/text/TextFile.h"

#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace daybook::transfer {
namespace {

constexpr qsizetype LongestFrontMatter = qsizetype{128} << 10;
constexpr size_t MostItems = 1'000;

/// Only scalars are copied below `node`, so aliases cannot multiply without bound.
Json shallowJson(const YAML::Node &node)
{
    const auto scalar = [](const YAML::Node &value) { return value.IsScalar() ? Json(value.Scalar()) : Json(); };
    Json json = scalar(node);
    for (auto item = node.begin(); item != node.end() && json.size() < MostItems; ++item) {
        if (node.IsSequence())
            json.push_back(scalar(*item));
        else if (item->first.IsScalar())
            json[item->first.Scalar()] = scalar(item->second);
    }
    return json;
}

/// `block` is one key with its indented lines. Each is parsed alone so that a broken one spoils no other.
Json valueOfBlock(const QString &block, const QString &afterColon)
{
    // People write `tags: #a #b`, which YAML takes for a comment.
    if (afterColon.startsWith(u'#') && !afterColon.startsWith(u"# "))
        return afterColon;
    try {
        const YAML::Node node = YAML::Load(block.toStdString());
        if (node.IsMap() && node.size() == 1)
            return shallowJson(node.begin()->second);
    } catch (const YAML::Exception &) {
        return afterColon;
    }
    return afterColon;
}

/// Nothing if the text is not a run of keys, as between two horizontal rules.
std::optional<Json> parseFields(const QString &yaml)
{
    static const QRegularExpression key(uR"(^["']?([^\s#:"'-][^:"'\n]*)["']?:(?:[ \t]+(.*))?$)"_s,
                                        QRegularExpression::MultilineOption);
    static const QRegularExpression prose(uR"(^[^\s#])"_s, QRegularExpression::MultilineOption);
    Json fields = Json::object();
    auto keys = key.globalMatch(yaml);
    if (!keys.hasNext())
        return yaml.trimmed().isEmpty() ? std::optional(fields) : std::nullopt;
    if (yaml.first(keys.peekNext().capturedStart()).contains(prose))
        return std::nullopt;
    while (keys.hasNext() && fields.size() < MostItems) {
        const QRegularExpressionMatch match = keys.next();
        const qsizetype end = keys.hasNext() ? keys.peekNext().capturedStart() : yaml.size();
        fields[match.captured(1).trimmed().toStdString()] =
            valueOfBlock(yaml.sliced(match.capturedStart(), end - match.capturedStart()), match.captured(2).trimmed());
    }
    return fields;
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
    if (match.hasMatch() && match.capturedLength() <= LongestFrontMatter) {
        if (std::optional<Json> fields = parseFields(match.captured(1)))
            return {std::move(*fields), text.sliced(match.capturedEnd())};
    }
    return {Json::object(), text};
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

#pragma once

#include "core/base/Json.h"

#include <optional>
#include <string>
#include <vector>

namespace daybook {

/// A client's configuration in JSON with comments, whose members are changed where they stand in its text.
class JsonText
{
public:
    /// Of an object, or with no name of an array. The numbers are offsets, which hold until the next change.
    struct Member
    {
        std::string name;
        size_t start = 0;
        size_t value = 0;
        size_t end = 0;
    };
    enum class TrailingCommas { Refused, Allowed };

    /// The object that the text holds, which is empty for a blank text.
    static Result<Json> parse(const std::string &text, TrailingCommas commas = TrailingCommas::Refused);

    /// `text` is one that parse() accepts.
    explicit JsonText(const std::string &text);

    const std::string &text() const { return m_text; }
    size_t root() const { return skipSpace(0); }

    /// `holder` is the offset of an opening brace or bracket.
    std::vector<Member> members(size_t holder) const;
    /// Of two with one name the last counts, as it does for parsers.
    std::optional<Member> find(size_t object, std::string_view name) const;

    bool hasComment(const Member &member) const;

    void set(size_t object, const std::string &name, const Json &value);
    void append(size_t array, const Json &value) { add(array, {}, value); }
    void remove(size_t object, std::string_view name);
    void erase(const Member &member);

private:
    void add(size_t holder, const std::string &label, const Json &value);
    size_t skipSpace(size_t at) const;
    std::string lineEnd() const;
    size_t endOfValue(size_t at) const;
    std::string indentAt(size_t at) const;
    std::string laidOut(const Json &value, const std::string &indent) const;
    void replace(size_t from, size_t to, const std::string &with);

    std::string m_text;
    std::string m_code; ///< The text with spaces for its comments.
};

} // namespace daybook

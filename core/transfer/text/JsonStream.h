#pragma once

#include "core/base/Json.h"
#include "core/transfer/text/TextFile.h"

namespace daybook::transfer {

/// The top level of a JSON file.
struct JsonOutline
{
    /// The root's members, with every list and object left empty. They end at a fault, and at the first list after
    /// `format` and `version`.
    Json members = Json::object();
    std::optional<Error> fault;
};

JsonOutline outlineJson(TextFile &text);

struct JsonItem
{
    std::string_view list; ///< As it was asked for, or else as the file spells it.
    const Json &value;
    QString where;
};

/// The name that a root which is itself a list goes by.
constexpr std::string_view RootList = "the list";

enum class OtherLists { Skip, Read };

/// Hands over the items of the root's named lists one by one, so that only one is in memory at a time.
Result<> readJsonLists(TextFile &text, const std::vector<std::string_view> &lists,
                       const std::function<void(const JsonItem &)> &visit, OtherLists others = OtherLists::Skip);

/// Whether two keys differ at most in case and in `_`, `-` and spaces.
bool isSameKey(std::string_view a, std::string_view b);

/// The member whose key is the same as `key` in that sense, or nullptr.
const Json *findMember(const Json &object, std::string_view key);

} // namespace daybook::transfer

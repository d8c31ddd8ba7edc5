#pragma once

#include "mcp/tools/Arguments.h"
#include "mcp/tools/Session.h"

#include <functional>
#include <variant>
#include <vector>

namespace daybook::mcp {

enum class Effect { ReadOnly, Adds, Destroys };

/// Text for the journal's tools, one JSON object for the memory tools.
using Reply = std::variant<QString, Json>;

/// A tool as the server sees it. Build one with tool().
struct Tool
{
    std::string name;
    std::string description;
    Effect effect = Effect::ReadOnly;
    bool repliesWithJson = false;
    bool isAlwaysLoaded = false;
    Json properties = Json::object();
    std::vector<std::string> required;      ///< By its schema.
    std::vector<std::string> indispensable; ///< Without these a call fails.
    std::function<Result<Reply>(const Session &, const Json &arguments)> call;

    /// Its entry in tools/list.
    Json declaration() const;
    /// The result of tools/call, which says so if an argument was ignored.
    Json resultOf(const Session &session, const Json &arguments) const;
};

/// Declares each argument once, which yields both its JSON Schema and its validation.
template <typename Args>
class ToolBuilder
{
public:
    ToolBuilder(const char *name, Effect effect, const char *description)
        : m_tool{.name = name, .description = description, .effect = effect}
    {
    }

    /// The list of tools costs every conversation tokens, so an argument whose name says it all has no description.
    template <typename T, typename Owner>
    ToolBuilder &required(const char *name, T Owner::*target, const char *description = nullptr, Range range = {})
    {
        m_tool.indispensable.emplace_back(name);
        return expected(name, target, description, range);
    }

    /// The schema asks for it, but a call without it is served.
    template <typename T, typename Owner>
    ToolBuilder &expected(const char *name, T Owner::*target, const char *description, Range range = {})
    {
        m_tool.required.emplace_back(name);
        return optional(name, target, description, range);
    }

    /// When the argument is absent or null, the member keeps its default.
    template <typename T, typename Owner>
    ToolBuilder &optional(const char *name, T Owner::*target, const char *description = nullptr, Range range = {})
    {
        m_tool.properties[name] = describeArgument(schemaOf(Args{}.*target, range), description);
        m_readers.push_back([name, target, range](const Json &arguments, Args &args) -> Result<> {
            const Json &value = member(arguments, name);
            return value.is_null() ? Result<>() : readArgument({name, value, range}, args.*target);
        });
        return *this;
    }

    /// Adds `offset` for an Args with that member.
    ToolBuilder &paged() { return optional("offset", &Args::offset, nullptr, {.least = 0}); }

    /// Asks Claude Code to show the tool before the model searches for it. Keep this for two or three.
    ToolBuilder &alwaysLoaded()
    {
        m_tool.isAlwaysLoaded = true;
        return *this;
    }

    /// `handler` is `Result<QString or Json>(const Session &, const Args &)`.
    template <typename Output>
    Tool run(Result<Output> (*handler)(const Session &, const Args &))
    {
        m_tool.repliesWithJson = std::is_same_v<Output, Json>;
        m_tool.call = [readers = m_readers, handler](const Session &session, const Json &arguments) -> Result<Reply> {
            Args args{};
            for (const auto &read : readers)
                RETURN_IF_FAILED(read(arguments, args));
            Result<Output> output = handler(session, args);
            RETURN_IF_FAILED(output);
            return Reply(std::in_place_type<Output>, std::move(*output));
        };
        return std::move(m_tool);
    }

private:
    Tool m_tool;
    std::vector<std::function<Result<>(const Json &, Args &)>> m_readers;
};

template <typename Args>
ToolBuilder<Args> tool(const char *name, Effect effect, const char *description)
{
    return {name, effect, description};
}

} // namespace daybook::mcp

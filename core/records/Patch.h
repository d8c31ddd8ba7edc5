#pragma once

#include "core/records/Fields.h"

namespace daybook {

Fields differingFields(const Content &a, const Content &b);

/// New values for some fields: `Patch().set(&Content::title, title)`.
struct Patch
{
    Fields fields;
    /// Of its unknown fields it sets only those that it holds, and null takes one away.
    Content values;

    /// The patch that turns `from` into `to`, as far as the fields `among` go.
    static Patch between(const Content &from, const Content &to, Fields among = ~Fields());

    template <typename T>
    Patch &set(T Content::*target, const std::type_identity_t<T> &value)
    {
        values.*target = value;
        forEachField([&](const auto &spec) {
            if constexpr (std::is_same_v<decltype(spec.member), T Content::*>)
                fields |= spec.member == target ? Fields(spec.field) : Fields();
        });
        return *this;
    }

    /// Sets the field only if there is a value.
    template <typename T>
    Patch &setIfGiven(T Content::*target, const std::optional<T> &value)
    {
        return value ? set(target, *value) : *this;
    }

    Content appliedTo(Content content) const;
};

} // namespace daybook

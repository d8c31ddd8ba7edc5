#pragma once

#include "core/projects/Checkout.h"

namespace daybook {

/// Which project a checkout belongs to, by the rule in docs/tools.md.
struct Naming
{
    enum class Basis {
        Records,   ///< Its repository has records.
        New,       ///< Its repository needs records.
        Withdrawn, ///< It had records, which must not come back.
        Likeness,  ///< It may be of another project's repository, and borrows that name until git can tell.
    };

    Basis basis = Basis::Records;
    /// Its own name. Empty while it borrows one.
    QString name;
    /// Where its entries go: `name`, unless it may be of a repository that has opted out of more.
    QString project;

    /// Only reads, and runs no git. `home` is Repository::home().
    static Naming of(Connection &sql, const Checkout &checkout, const QString &home);
};

} // namespace daybook

#pragma once

#include "core/base/Result.h"

namespace daybook {

/// The secret with which a client reaches one store over HTTP. It is a file of this machine that only the user can
/// read.
class HttpToken
{
public:
    explicit HttpToken(const QString &storePath);

    /// Makes one if there is none.
    Result<QString> get() const { return make(false); }
    /// The old one is refused from then on, also by a server that is running.
    Result<QString> renew() const { return make(true); }
    /// How long it takes tells nothing about the token.
    bool matches(const QByteArray &offered) const;

private:
    Result<QString> make(bool replaces) const;

    QString path() const;

    QString m_key;
};

} // namespace daybook

#pragma once

#include "core/base/Result.h"
#include "core/time/Clock.h"

#include <stop_token>

namespace daybook::sync {

/// Runs the `git` program on one bare repository, with the user's configuration and credentials, but with no shell, no
/// terminal and no way to ask a question.
class Git
{
public:
    /// `timeout` is how long git may stay silent before it is ended.
    Git(QString repository, std::stop_token stop, std::chrono::milliseconds timeout)
        : m_repository(std::move(repository)), m_stop(std::move(stop)), m_timeout(timeout)
    {
    }

    /// What git printed. If git fails, the error is ErrorCode::Unavailable with git's own words, passwords masked.
    Result<QByteArray> run(const QStringList &arguments, const QByteArray &input = {}) const;
    /// For the commands that make a repository.
    Result<QByteArray> runOutside(const QStringList &arguments, const QByteArray &input = {}) const;

private:
    QString m_repository;
    std::stop_token m_stop;
    std::chrono::milliseconds m_timeout;
};

} // namespace daybook::sync

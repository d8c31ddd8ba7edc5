#pragma once

#include <QtGlobal>

#include <stop_token>

namespace daybook {

/// Stands for the newest of a series of requests, such as a search that is typed letter by letter. Using it again, or
/// destroying it, asks the work before to stop and drops its result.
class LatestRequest
{
public:
    LatestRequest() = default;
    ~LatestRequest() { cancel(); }
    Q_DISABLE_COPY_MOVE(LatestRequest)

    void cancel() { m_source.request_stop(); }
    std::stop_token renew()
    {
        cancel();
        m_source = {};
        return m_source.get_token();
    }

private:
    std::stop_source m_source;
};

} // namespace daybook

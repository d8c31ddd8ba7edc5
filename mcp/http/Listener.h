#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <system_error>

/// HTTP/1.1 on loopback, through Boost.Beast. That is made of headers alone, so it adds no library to the start of a
/// hook, and they are slow to compile, so they stay behind this file.
namespace daybook::http {

/// Names are in lower case. The values of a repeated one are joined with commas.
using Headers = std::map<std::string, std::string, std::less<>>;

struct Request
{
    std::string method;
    std::string target;
    Headers headers;
    std::string body;
};

struct Response
{
    unsigned status = 200;
    Headers headers;
    std::string body;
    /// If set, the response stays open, and this is asked at intervals for more. std::nullopt ends it.
    std::function<std::optional<std::string>()> more;
};

/// Answers the requests of one connection, on that one's thread.
class Handler
{
public:
    virtual ~Handler() = default;

    /// Sees a request before its body is read. A refusal ends the connection.
    virtual std::optional<Response> refusalOf(const Request &head) = 0;
    virtual Response answer(const Request &request) = 0;
};

struct Limits
{
    size_t connections = 128;
    unsigned headerBytes = 16'384;
    size_t bodyBytes = 0;
    std::chrono::milliseconds forHeaders{5'000};
    std::chrono::milliseconds forBody{15'000}; ///< To send one, or to take one.
    std::chrono::milliseconds betweenRequests{120'000};
    std::chrono::milliseconds betweenLooks{250}; ///< For Response::more.
};

/// Each connection has a thread of its own, so one that stalls or waits for a lock holds up nobody else.
class Listener
{
public:
    Listener(const Limits &limits, std::function<std::unique_ptr<Handler>()> makeHandler);
    /// Ends every connection, after any request that is under way.
    ~Listener();

    /// On 127.0.0.1. Zero picks a port. Call it once.
    std::error_code listen(unsigned short port);
    /// Frees the port and ends the connections, without waiting for their requests.
    void stop();
    unsigned short port() const;

private:
    class Acceptor;
    std::unique_ptr<Acceptor> m_acceptor;
};

} // namespace daybook::http

#include "mcp/http/Listener.h"

#include "core/platform/Handles.h"
#include "core/platform/System.h"

#include <atomic>
#include <list>
#include <thread>
#include <utility>

// After <utility>, which Boost 1.74 uses without including it.
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>

namespace daybook::http {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using Tcp = asio::ip::tcp;
using Parser = beast::http::request_parser<beast::http::string_body>;

/// Past the limit, so many more connections are told why they are refused.
constexpr size_t MostRefusals = 16;
constexpr size_t ChunkBytes = 16'384;
constexpr std::chrono::seconds Linger{1};

Response plainResponse(unsigned status, const std::string &text)
{
    return {status, {{"content-type", "text/plain"}}, text + '\n'};
}

Request headOf(const Parser &parser)
{
    const auto &message = parser.get();
    Request request{std::string(message.method_string()), std::string(message.target())};
    for (const auto &field : message) {
        std::string name(field.name_string());
        std::ranges::transform(name, name.begin(), [](unsigned char letter) { return char(std::tolower(letter)); });
        const auto [place, isNew] = request.headers.try_emplace(name);
        place->second += (isNew ? "" : ", ") + std::string(field.value());
    }
    return request;
}

/// One connection. Beast has time limits only for asynchronous operations, so each is started and then waited for.
class Link
{
public:
    explicit Link(const Limits &limits) : m_limits(limits) {}

    Tcp::socket &socket() { return m_stream.socket(); }

    /// Without a handler, the client is told that there is no room.
    void serve(Handler *handler)
    {
        for (auto patience = m_limits.forHeaders; serveOne(handler, patience);)
            patience = m_limits.betweenRequests;
        // Closing with unread input would reset the connection, and the client could lose the response.
        beast::error_code ignored;
        // NOLINTNEXTLINE(bugprone-unused-return-value): the client may have gone already.
        socket().shutdown(Tcp::socket::shutdown_send, ignored);
        for (const auto end = std::chrono::steady_clock::now() + Linger;
             std::chrono::steady_clock::now() < end && readSome(Linger);)
            m_buffer.clear();
        m_stream.close();
    }

    /// Any thread may call it.
    void interrupt()
    {
        m_isInterrupted = true;
        m_context.stop();
    }

private:
    using Done = std::function<void(beast::error_code, size_t)>;

    /// Gives the number of bytes, or else sets m_failure.
    std::optional<size_t> await(std::chrono::milliseconds limit, const std::function<void(const Done &)> &start)
    {
        m_context.restart();
        m_failure = asio::error::operation_aborted;
        if (m_isInterrupted)
            return std::nullopt;
        std::optional<size_t> count;
        m_stream.expires_after(limit);
        start([this, &count](beast::error_code failure, size_t bytes) {
            m_failure = failure;
            count = bytes;
        });
        while (!count && m_context.run_one() > 0) {
        }
        return m_failure ? std::nullopt : count;
    }

    bool readSome(std::chrono::milliseconds limit)
    {
        const auto count =
            await(limit, [this](const Done &done) { m_stream.async_read_some(m_buffer.prepare(ChunkBytes), done); });
        m_buffer.commit(count.value_or(0));
        return count.has_value();
    }

    bool write(const std::string &bytes)
    {
        return await(m_limits.forBody,
                     [&](const Done &done) { asio::async_write(m_stream, asio::buffer(bytes), done); })
            .has_value();
    }

    /// Returns whether the connection goes on.
    bool serveOne(Handler *handler, std::chrono::milliseconds patience)
    {
        if (m_buffer.size() == 0 && !readSome(patience))
            return false;
        Parser parser;
        parser.header_limit(m_limits.headerBytes);
        parser.body_limit(m_limits.bodyBytes);
        if (!await(m_limits.forHeaders,
                   [&](const Done &done) { beast::http::async_read_header(m_stream, m_buffer, parser, done); }))
            return send(responseToFailure(), false);
        if (!handler)
            return send(
                plainResponse(503, "Daybook serves at most " + std::to_string(m_limits.connections) + " connections."),
                false);
        Request request = headOf(parser);
        if (const auto refusal = handler->refusalOf(request))
            return send(*refusal, false);

        if (beast::iequals(parser.get()[beast::http::field::expect], "100-continue")
            && !write("HTTP/1.1 100 Continue\r\n\r\n"))
            return false;
        if (!parser.is_done() && !await(m_limits.forBody, [&](const Done &done) {
                beast::http::async_read(m_stream, m_buffer, parser, done);
            }))
            return send(responseToFailure(), false);
        request.body = std::move(parser.get().body());
        return send(handler->answer(request), parser.keep_alive());
    }

    /// A connection that was too slow is closed by now, and gets nothing.
    Response responseToFailure() const
    {
        if (m_failure == beast::http::error::body_limit)
            return plainResponse(413, "A message may have " + std::to_string(m_limits.bodyBytes >> 20) + " MiB.");
        return plainResponse(m_failure == beast::http::error::header_limit ? 431 : 400, m_failure.message());
    }

    bool send(const Response &response, bool keepsAlive)
    {
        beast::http::response<beast::http::string_body> message;
        message.result(response.status);
        for (const auto &[name, value] : response.headers)
            message.set(name, value);
        message.body() = response.body;
        // The body of one that stays open ends with the connection.
        message.keep_alive(keepsAlive && !response.more);
        if (!response.more)
            message.prepare_payload();
        if (!await(m_limits.forBody, [&](const Done &done) { beast::http::async_write(m_stream, message, done); }))
            return false;
        if (response.more)
            sendMore(response);
        return message.keep_alive();
    }

    void sendMore(const Response &response)
    {
        socket().async_wait(Tcp::socket::wait_read, [this](beast::error_code) { m_hasLeft = true; });
        while (true) {
            m_context.restart();
            if (m_isInterrupted || m_hasLeft)
                return;
            m_context.run_for(m_limits.betweenLooks);
            const std::optional<std::string> bytes = response.more();
            if (!bytes || (!bytes->empty() && !write(*bytes)))
                return;
        }
    }

    const Limits &m_limits;
    asio::io_context m_context{1};
    beast::tcp_stream m_stream{m_context};
    beast::flat_buffer m_buffer;
    beast::error_code m_failure;
    bool m_hasLeft = false;
    std::atomic_bool m_isInterrupted = false;
};

} // namespace

class Listener::Acceptor
{
public:
    Acceptor(const Limits &limits, std::function<std::unique_ptr<Handler>()> makeHandler)
        : m_limits(limits), m_makeHandler(std::move(makeHandler))
    {
    }

    ~Acceptor() { stop(); }

    void stop()
    {
        m_context.stop();
        if (m_thread.joinable())
            m_thread.join();
        beast::error_code ignored;
        m_socket.close(ignored); // NOLINT(bugprone-unused-return-value): it is closed in any case.
        for (Visit &visit : m_visits)
            visit.link.interrupt();
    }

    std::error_code listen(unsigned short wanted)
    {
        try {
            // On Windows, reusing an address would take it from a program that is listening there.
            m_socket =
                Tcp::acceptor(m_context, {asio::ip::address_v4::loopback(), wanted}, ThisSystem != System::Windows);
            port = m_socket.local_endpoint().port();
        } catch (const boost::system::system_error &error) {
            if (error.code() == asio::error::address_in_use) // MinGW's library does not know Winsock's codes.
                return std::make_error_code(std::errc::address_in_use);
            return {error.code().value(), std::system_category()};
        }
        handles::keepFromChildren(std::intptr_t(m_socket.native_handle()));
        accept();
        m_thread = std::jthread([this] { m_context.run(); });
        return {};
    }

    unsigned short port = 0;

private:
    struct Visit
    {
        explicit Visit(const Limits &limits) : link(limits) {}

        Link link;
        bool isServed = false;
        std::atomic_bool hasEnded = false;
        std::jthread thread;
    };

    void dropEnded()
    {
        m_visits.remove_if([](const Visit &visit) { return visit.hasEnded.load(); });
    }

    /// A socket is accepted straight into its own context, since Windows may refuse to move one.
    void accept()
    {
        try {
            m_next.clear();
            m_socket.async_accept(m_next.emplace_back(m_limits).link.socket(), [this](beast::error_code failure) {
                dropEnded();
                if (failure) // Out of descriptors, most likely, which takes time to mend.
                    std::this_thread::sleep_for(m_limits.betweenLooks);
                else if (m_visits.size() < m_limits.connections + MostRefusals)
                    admit(m_next.front());
                accept();
            });
        } catch (const std::runtime_error &) {
            dropEnded();
            m_retry.expires_after(m_limits.betweenLooks);
            m_retry.async_wait([this](beast::error_code) { accept(); });
        }
    }

    void admit(Visit &visit)
    {
        handles::keepFromChildren(std::intptr_t(visit.link.socket().native_handle()));
        try {
            visit.link.socket().set_option(Tcp::no_delay(true));
            visit.isServed = size_t(std::ranges::count_if(m_visits, &Visit::isServed)) < m_limits.connections;
            visit.thread = std::jthread([this, &visit] {
                visit.link.serve(visit.isServed ? m_makeHandler().get() : nullptr);
                visit.hasEnded = true;
            });
        } catch (const std::runtime_error &) {
            return; // The system has no thread to spare, so this client is dropped.
        }
        m_visits.splice(m_visits.end(), m_next);
    }

    Limits m_limits;
    std::function<std::unique_ptr<Handler>()> m_makeHandler;
    std::list<Visit> m_next; ///< The one that waits for a client. It outlives the accept that fills it.
    asio::io_context m_context{1};
    Tcp::acceptor m_socket{m_context};
    asio::steady_timer m_retry{m_context};
    std::list<Visit> m_visits;
    std::jthread m_thread;
};

Listener::Listener(const Limits &limits, std::function<std::unique_ptr<Handler>()> makeHandler)
    : m_acceptor(std::make_unique<Acceptor>(limits, std::move(makeHandler)))
{
}

Listener::~Listener() = default;

std::error_code Listener::listen(unsigned short port)
{
    return m_acceptor->listen(port);
}

void Listener::stop()
{
    m_acceptor->stop();
}

unsigned short Listener::port() const
{
    return m_acceptor->port;
}

} // namespace daybook::http

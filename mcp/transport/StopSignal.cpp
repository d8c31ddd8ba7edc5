#include "mcp/transport/StopSignal.h"

#include <cerrno>
#include <csignal>
#include <initializer_list>

#include <semaphore.h>

namespace daybook::mcp {
namespace {

sem_t stopRequested;

} // namespace

StopSignal::StopSignal()
{
    sem_init(&stopRequested, 0, 0);
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction action = {};
        // A signal that was ignored on purpose, as nohup does, stays ignored.
        if (sigaction(number, nullptr, &action) == 0 && action.sa_handler == SIG_IGN)
            continue;
        action.sa_handler = [](int) { sem_post(&stopRequested); };
        action.sa_flags = SA_RESTART | SA_RESETHAND;
        sigaction(number, &action, nullptr);
    }
}

void StopSignal::wait() const
{
    while (sem_wait(&stopRequested) != 0 && errno == EINTR) {
    }
}

} // namespace daybook::mcp

#pragma once

#include <QTimer>

namespace daybook {

/// Emits timeout() once poke() has not been called for a while.
class Debouncer : public QTimer
{
public:
    Debouncer(std::chrono::milliseconds pause, QObject *parent) : QTimer(parent)
    {
        setSingleShot(true);
        setInterval(pause);
    }

    void poke() { start(); }
};

} // namespace daybook

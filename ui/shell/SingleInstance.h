#pragma once

#include "core/platform/FileLock.h"
#include "core/platform/LocalSocket.h"

#include <QObject>

#include <optional>
#include <thread>

namespace daybook {

/// Keeps a store to one running app. A second start hands its request to the first, and ends.
class SingleInstance : public QObject
{
    Q_OBJECT

public:
    enum class Request : char { Window = 'w', QuickAdd = 'q', Background = 'b' };

    explicit SingleInstance(const QString &storePath);
    ~SingleInstance() override;

    /// True if this is now the store's app. False if another is, and has taken `request`.
    Result<bool> claimOrHandOver(Request request);

signals:
    void requested(daybook::SingleInstance::Request request);

private:
    Result<> listen();
    bool handOver(Request request) const;

    QString m_path;
    // The socket goes before the lock, or it might be the next app's that is removed.
    std::optional<FileLock> m_lock;
    std::optional<LocalSocket> m_listener;
    std::jthread m_acceptor;
};

} // namespace daybook

#pragma once

#include "core/base/Strings.h"

namespace daybook {

/// Tells the window that a client is being served by this process, for as long as the object or the process lives.
class Presence
{
public:
    struct Client
    {
        QString name; ///< As it names itself, or empty.
        QString folder;
    };

    Presence(const QString &storePath, const Client &client);
    ~Presence();
    Q_DISABLE_COPY_MOVE(Presence)

    /// Those on a store. It clears away what killed servers left.
    static QList<Client> clientsOf(const QString &storePath);

private:
    QString m_path;
};

} // namespace daybook

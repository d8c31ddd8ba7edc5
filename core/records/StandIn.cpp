#include "core/records/StandIn.h"

#include "core/storage/Snapshot.h"

#include <QFileInfo>

namespace daybook {

StandIn::StandIn(const Store &original)
    : m_original(original.path()),
      m_copy({m_folder.filePath(u"copy.db"_s), m_folder.path()}, original.clock(), original.listeners())
{
}

Result<Store *> StandIn::open(const Task &task)
{
    if (!m_folder.isValid())
        return Error{ErrorCode::Unavailable, m_folder.errorString()};
    const QDateTime changedAt =
        std::max(QFileInfo(m_original).lastModified(), QFileInfo(m_original + u"-wal"_s).lastModified());
    if (m_copiedAsOf != changedAt) {
        m_copy.database().close();
        QFile::remove(m_copy.path());
        RETURN_IF_FAILED(copyDatabase(m_original, m_copy.path()));
        m_copiedAsOf = changedAt;
    }
    RETURN_IF_FAILED(m_copy.database().open());
    RETURN_IF_FAILED(m_copy.settle(Store::Needs::Everything, task));
    return &m_copy;
}

} // namespace daybook

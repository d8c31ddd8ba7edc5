#pragma once

#include "ui/store/AsyncStore.h"

#include <QLabel>

namespace daybook {

/// Says how a stored record stands: what replaces it, its status, files, links and properties. It follows the store,
/// and is hidden while there is nothing to say.
class StandingLabel : public QLabel
{
    Q_OBJECT

public:
    explicit StandingLabel(AsyncStore &store, QWidget *parent = nullptr);

    /// Zero for none.
    void showRecord(RecordId id);

private:
    void load();
    void showLines(const QStringList &lines);

    AsyncStore &m_store;
    RecordId m_record = 0;
    LatestRequest m_request;
};

} // namespace daybook

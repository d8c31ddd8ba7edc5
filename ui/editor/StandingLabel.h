#pragma once

#include "ui/editor/EditorRequests.h"
#include "ui/store/AsyncStore.h"

#include <QLabel>

namespace daybook {

/// Says how a stored record stands: what replaces it, what became of its files, what links to it, and its properties.
/// It follows the store, and is hidden while there is nothing to say.
class StandingLabel : public QLabel
{
    Q_OBJECT

public:
    explicit StandingLabel(AsyncStore &store, QWidget *parent = nullptr);

    /// Zero for none.
    void showRecord(RecordId id);

signals:
    void recordRequested(daybook::RecordId record);
    void childrenFound(const QString &markdown);

protected:
    void changeEvent(QEvent *event) override;

private:
    void load();
    void showFacts(const editorrequests::Facts &facts);

    AsyncStore &m_store;
    RecordId m_record = 0;
    editorrequests::Facts m_facts;
    LatestRequest m_request;
};

} // namespace daybook

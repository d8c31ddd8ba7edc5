#pragma once

#include "ui/store/AsyncStore.h"

#include <QScrollArea>

class QVBoxLayout;

namespace daybook {

struct FoundSource;

/// What an empty journal shows: the three ways to fill it, and the files of other tools that are on this machine.
class WelcomePage : public QScrollArea
{
    Q_OBJECT

public:
    explicit WelcomePage(AsyncStore &store, QWidget *parent = nullptr);

signals:
    void connectRequested();
    /// With no path, the person has yet to choose one.
    void importRequested(const QString &path);
    void writeRequested();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void showFound(const QList<FoundSource> &sources);

    AsyncStore &m_store;
    QVBoxLayout *m_found;
    Latest m_search;
    bool m_hasSearched = false;
};

} // namespace daybook

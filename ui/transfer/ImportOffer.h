#pragma once

#include "core/transfer/Discovery.h"
#include "ui/store/AsyncStore.h"

#include <QWidget>

class QLabel;

namespace daybook {

/// The tool's name, or what past work it is and how much.
QString sourceName(const FoundSource &source);

/// For a first start: offers the past conversations and repositories on this computer, and the files of other tools,
/// that have yet to be imported. It is hidden until reload() finds any.
class ImportOffer final : public QWidget
{
    Q_OBJECT

public:
    explicit ImportOffer(AsyncStore &store, QWidget *parent = nullptr);

    void reload();

private:
    void showSources(const QList<FoundSource> &found);

    AsyncStore &m_store;
    QLabel *m_past;
    QLabel *m_tools;
    QStringList m_pastPaths;
    LatestRequest m_searching;
};

} // namespace daybook

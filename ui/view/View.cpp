#include "ui/view/View.h"

namespace daybook {

View::View(AsyncStore &store, QWidget *parent) : QWidget(parent), m_store(store)
{
    connect(&store, &AsyncStore::changed, this, [this] {
        m_isStale = !isVisible();
        if (!m_isStale)
            reload();
    });
}

ReadRequest<QList<RecordId>> View::wholeSelection() const
{
    return [ids = selectedRecords()](Store &) { return ids; };
}

void View::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    if (std::exchange(m_isStale, false))
        reload();
}

} // namespace daybook

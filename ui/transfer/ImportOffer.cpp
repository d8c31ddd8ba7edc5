#include "ui/transfer/ImportOffer.h"

#include "ui/transfer/ImportDialog.h"
#include "ui/transfer/TransferRequests.h"

namespace daybook {

ImportOffer::ImportOffer(AsyncStore &store, QWidget *parent)
    : QWidget(parent), m_store(store), m_tools(controls::paragraph({}, theme::Text::Secondary))
{
    m_tools->setObjectName(u"offeredTools"_s);
    QPushButton *review = controls::button(tr("Review…"), "reviewOffer");
    controls::column(this)->addWidget(controls::offerCard(Icon::Search, tr("Found on this computer"), m_tools, review));
    hide();

    connect(review, &QPushButton::clicked, this, [this] { (new ImportDialog(m_store, window()))->open(); });
}

void ImportOffer::reload()
{
    m_store.run(m_searching, this, transferrequests::importSources(), [this](const QList<FoundSource> &found) {
        QStringList names;
        for (const FoundSource &source : found) {
            if (source.mayHaveNews())
                names << source.tool;
        }
        names.removeDuplicates();
        m_tools->setText(tr("Ready to bring in: %1.").arg(names.join(u", "_s)));
        setVisible(!names.isEmpty());
    });
}

} // namespace daybook

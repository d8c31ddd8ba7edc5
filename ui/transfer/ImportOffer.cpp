#include "ui/transfer/ImportOffer.h"

#include "ui/transfer/ImportDialog.h"

namespace daybook {

ImportOffer::ImportOffer(AsyncStore &store, QWidget *parent) : QWidget(parent)
{
    QLabel *tools = controls::paragraph({}, theme::Text::Secondary);
    tools->setObjectName(u"offeredTools"_s);
    QPushButton *review = controls::button(tr("Review…"), "reviewOffer");
    QFrame *card = controls::offerCard(Icon::Search, tr("Found on this computer"), tools, review);
    controls::column(this)->addWidget(card);
    card->hide();

    connect(review, &QPushButton::clicked, this, [this, &store] { (new ImportDialog(store, window()))->open(); });
    store.read(
        this, [](Store &opened) { return Result<QList<FoundSource>>(findImportSources(opened.path())); },
        [card, tools](const QList<FoundSource> &found) {
            QStringList names;
            for (const FoundSource &source : found)
                names << source.tool;
            names.removeDuplicates();
            tools->setText(tr("Ready to bring in: %1.").arg(names.join(u", "_s)));
            card->setVisible(!names.isEmpty());
        });
}

} // namespace daybook

#include "ui/transfer/ImportOffer.h"

#include "ui/transfer/ImportDialog.h"

namespace daybook {

ImportOffer::ImportOffer(AsyncStore &store, QWidget *parent) : QWidget(parent)
{
    QLabel *tools = controls::paragraph({}, theme::Text::Secondary);
    tools->setObjectName(u"offeredTools"_s);
    QPushButton *review = controls::button(tr("Review…"), "reviewOffer");
    review->setMinimumWidth(104);
    auto *emblem = new QLabel;
    emblem->setPixmap(theme::icon(Icon::Search).pixmap({22, 22}, devicePixelRatioF(), QIcon::Normal, QIcon::On));

    QFrame *card = controls::card();
    controls::column(this)->addWidget(card);
    card->hide();
    QVBoxLayout *words = controls::column(nullptr, 0, 2);
    words->addWidget(controls::paragraph(tr("Found on this computer"), theme::Text::Strong));
    words->addWidget(tools);
    QHBoxLayout *row = controls::row(card, space::L, space::L);
    row->addWidget(emblem);
    row->addLayout(words, 1);
    row->addWidget(review);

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

#include "ui/transfer/ImportOffer.h"

#include "ui/transfer/ImportDialog.h"
#include "ui/transfer/TransferRequests.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Wording.h"

#include <QLabel>
#include <QPushButton>

namespace daybook {

QString sourceName(const FoundSource &source)
{
    if (!source.isPast)
        return source.tool;
    if (source.conversations == 0)
        return tr("git history");
    return tr("%1 of %2")
        .arg(wording::quantity(source.conversations, tr("%1 conversation"), tr("%1 conversations")),
             source.tool.section(u' ', 0, -2));
}

ImportOffer::ImportOffer(AsyncStore &store, QWidget *parent)
    : QWidget(parent),
      m_store(store),
      m_past(controls::paragraph({}, theme::Text::Secondary)),
      m_tools(controls::paragraph({}, theme::Text::Secondary))
{
    m_past->setObjectName(u"offeredPast"_s);
    m_tools->setObjectName(u"offeredTools"_s);
    QPushButton *preview = controls::button(tr("Preview…"), "previewPast");
    QPushButton *review = controls::button(tr("Review…"), "reviewOffer");
    QVBoxLayout *column = controls::column(this);
    column->addWidget(controls::offerCard(Icon::Conversation, tr("Start from your past work"), m_past, preview));
    column->addWidget(controls::offerCard(Icon::Search, tr("Found on this computer"), m_tools, review));
    hide();

    connect(preview, &QPushButton::clicked, this, [this] {
        auto *dialog = new ImportDialog(m_store, window());
        dialog->open();
        dialog->preview(m_pastPaths);
    });
    connect(review, &QPushButton::clicked, this, [this] { (new ImportDialog(m_store, window()))->open(); });
}

void ImportOffer::reload()
{
    m_store.run(m_searching, this, transferrequests::importSources(),
                [this](const QList<FoundSource> &found) { showSources(found); });
}

void ImportOffer::showSources(const QList<FoundSource> &found)
{
    QStringList tools;
    QStringList past;
    m_pastPaths.clear();
    for (const FoundSource &source : found) {
        if (!source.mayHaveNews())
            continue;
        (source.isPast ? m_pastPaths : tools) << (source.isPast ? source.path : source.tool);
        if (source.conversations > 0)
            past << sourceName(source);
    }
    if (const qsizetype repositories = m_pastPaths.size() - past.size(); repositories > 0)
        past << wording::quantity(repositories, tr("%1 repository"), tr("%1 repositories"));
    tools.removeDuplicates();
    for (const auto &[label, names] : {std::pair(m_past, past), std::pair(m_tools, tools)}) {
        label->setText(tr("Ready to bring in: %1.").arg(names.join(u", "_s)));
        label->parentWidget()->setVisible(!names.isEmpty());
    }
    setVisible(!past.isEmpty() || !tools.isEmpty());
}

} // namespace daybook

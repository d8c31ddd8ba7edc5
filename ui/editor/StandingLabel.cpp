#include "ui/editor/StandingLabel.h"

#include "core/base/Text.h"
#include "ui/widgets/Controls.h"

#include <QEvent>

namespace daybook {

StandingLabel::StandingLabel(AsyncStore &store, QWidget *parent) : QLabel(parent), m_store(store)
{
    controls::prepareLabel(this, theme::Text::Secondary);
    setObjectName(u"standingLabel"_s);
    setAccessibleDescription(tr("How the record stands"));
    setTextFormat(Qt::RichText);
    setTextInteractionFlags(Qt::TextBrowserInteraction);
    setWordWrap(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // A long path must not widen the editor.
    setContentsMargins(2, space::XS, 0, 0);
    hide();
    connect(this, &QLabel::linkActivated, this, [this](const QString &id) { emit recordRequested(id.toLongLong()); });
    connect(&store, &AsyncStore::changed, this, &StandingLabel::load);
}

void StandingLabel::showRecord(RecordId id)
{
    if (std::exchange(m_record, id) == id)
        return;
    showFacts({});
    load();
}

void StandingLabel::load()
{
    m_request.cancel();
    if (m_record != 0) {
        m_store.run(
            m_request, this, editorrequests::facts(m_record),
            [this](const Result<editorrequests::Facts> &facts) { showFacts(facts.value_or(editorrequests::Facts())); });
    }
}

void StandingLabel::showFacts(const editorrequests::Facts &facts)
{
    constexpr qsizetype LineLength = 240;
    m_facts = facts;
    QString rows;
    for (const editorrequests::Facts::Line &line : facts.lines) {
        QStringList pieces;
        for (const auto &[text, record] : line.pieces) {
            const QString shown =
                oneLine(text, std::max<qsizetype>(24, LineLength / line.pieces.size())).toHtmlEscaped();
            pieces << (record == 0
                           ? shown
                           : u"<a href='%1' style='text-decoration:none'>%2</a>"_s.arg(QString::number(record), shown));
        }
        const QColor ink = line.isWarning ? theme::colors().warning : theme::colors().secondary;
        rows +=
            u"<tr><td style='white-space:nowrap;padding:2px 10px 2px 0;color:%1'>%2</td><td style='padding:2px 0'>%3</td></tr>"_s
                .arg(ink.name(), line.label.toHtmlEscaped(), pieces.join(u" · "_s));
    }
    setText(rows.isEmpty() ? QString() : u"<table cellspacing='0'>%1</table>"_s.arg(rows));
    setVisible(!rows.isEmpty());
    emit childrenFound(facts.children);
}

void StandingLabel::changeEvent(QEvent *event)
{
    QLabel::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !m_facts.lines.isEmpty())
        showFacts(m_facts);
}

} // namespace daybook

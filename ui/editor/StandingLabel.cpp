#include "ui/editor/StandingLabel.h"

#include "core/base/Text.h"
#include "ui/editor/EditorRequests.h"
#include "ui/widgets/Controls.h"

namespace daybook {

StandingLabel::StandingLabel(AsyncStore &store, QWidget *parent) : QLabel(parent), m_store(store)
{
    controls::prepareLabel(this, theme::Text::Secondary);
    setObjectName(u"standingLabel"_s);
    setWordWrap(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // A long path must not widen the editor.
    setContentsMargins(2, space::XS, 0, 0);
    hide();
    connect(&store, &AsyncStore::changed, this, &StandingLabel::load);
}

void StandingLabel::showRecord(RecordId id)
{
    if (std::exchange(m_record, id) == id)
        return;
    showLines({});
    load();
}

void StandingLabel::load()
{
    m_request.cancel();
    if (m_record != 0) {
        m_store.run(m_request, this, editorrequests::standingLines(m_record),
                    [this](const Result<QStringList> &lines) { showLines(lines.value_or(QStringList())); });
    }
}

void StandingLabel::showLines(const QStringList &lines)
{
    constexpr qsizetype ShownLength = 200;
    QStringList shown;
    for (const QString &line : lines)
        shown << shortened(line, ShownLength);
    setText(shown.join(u'\n'));
    setToolTip(shown == lines ? QString() : controls::toolTipText(lines.join(u'\n')));
    setVisible(!lines.isEmpty());
}

} // namespace daybook

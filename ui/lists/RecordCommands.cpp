#include "ui/lists/RecordCommands.h"

#include "ui/lists/ListRequests.h"
#include "ui/widgets/Keys.h"
#include "ui/widgets/PageParts.h"

#include <QAction>

namespace daybook {

RecordCommands::RecordCommands(AsyncStore &store, QWidget *list)
    : QObject(list),
      m_store(store),
      m_pin(page::command(list, tr("&Pinned"), "pinRecords", Icon::Pin, u"Ctrl+P"_s)),
      m_private(page::command(list, tr("Pri&vate"), "hideRecords", Icon::Lock, u"Ctrl+L"_s)),
      m_confirm(page::command(list, tr("Con&firmed"), "confirmRecords", Icon::Check, u"Ctrl+Shift+Y"_s)),
      m_history(page::command(list, tr("Show &History"), "recordHistory", Icon::History, keys::history()))
{
    m_pin->setCheckable(true);
    m_pin->setToolTip(tr("Pin or unpin"));
    m_confirm->setCheckable(true);
    m_private->setCheckable(true);
    m_private->setToolTip(tr("Hide from Claude, or show"));
    setSelection({});

    connect(m_pin, &QAction::triggered, this,
            [this](bool isOn) { setFlag(&Content::isPinned, isOn, isOn ? tr("Pinned") : tr("Unpinned")); });
    connect(m_private, &QAction::triggered, this, [this](bool isOn) {
        setFlag(&Content::isPrivate, isOn, isOn ? tr("Hidden from Claude") : tr("Claude can see it again"));
    });
    connect(m_confirm, &QAction::triggered, this, [this](bool isOn) {
        setFlag(&Content::isConfirmed, isOn, isOn ? tr("Confirmed") : tr("No longer confirmed"));
    });
    connect(m_history, &QAction::triggered, this, [this] { emit historyRequested(m_ids.first()); });
}

void RecordCommands::setSelection(const QList<Selected> &selection)
{
    m_ids.clear();
    for (const Selected &record : selection)
        m_ids.append(record.id);
    for (const auto &[action, flag] :
         {std::pair(m_pin, &Selected::isPinned), std::pair(m_private, &Selected::isPrivate),
          std::pair(m_confirm, &Selected::isConfirmed)}) {
        action->setEnabled(!selection.isEmpty());
        action->setChecked(!selection.isEmpty() && std::ranges::all_of(selection, flag));
    }
    m_history->setEnabled(selection.size() == 1);
}

void RecordCommands::setFlag(bool Content::*flag, bool isOn, const QString &message)
{
    m_store.runUndoable(message, listrequests::setFlag(m_ids, flag, isOn));
}

} // namespace daybook

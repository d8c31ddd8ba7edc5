#include "ui/shell/Shortcuts.h"

#include "core/base/Strings.h"
#include "ui/widgets/Messages.h"
#include "ui/widgets/PageParts.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QScrollArea>

namespace daybook {

QList<QAction *> commandsIn(const QWidget &menu)
{
    QList<QAction *> commands;
    for (QAction *action : menu.actions()) {
        if (action->isVisible() && !action->isSeparator())
            commands += action->menu() ? commandsIn(*action->menu()) : QList{action};
    }
    return commands;
}

void showShortcuts(QMenuBar &bar)
{
    auto *table = new QWidget;
    auto *grid = new QGridLayout(table);
    grid->setContentsMargins(0, 0, space::L, 0);
    grid->setColumnStretch(0, 1);
    grid->setVerticalSpacing(space::XS);
    const auto addHeading = [grid](const QString &text) {
        QLabel *heading = controls::label(text, theme::Text::Caption);
        heading->setContentsMargins(0, space::M, 0, 0);
        grid->addWidget(heading, grid->rowCount(), 0);
    };
    const auto add = [grid](const QString &meaning, const QString &keys) {
        const int row = grid->rowCount();
        grid->addWidget(controls::label(meaning), row, 0);
        grid->addWidget(controls::label(keys, theme::Text::Secondary), row, 1, Qt::AlignRight);
    };
    for (const QAction *menu : bar.actions()) {
        if (!menu->isVisible())
            continue;
        addHeading(controls::withoutMnemonic(menu->text()));
        for (const QAction *command : commandsIn(*menu->menu())) {
            if (!command->shortcut().isEmpty())
                add(controls::withoutMnemonic(command->text()), command->shortcut().toString(QKeySequence::NativeText));
        }
    }
    addHeading(tr("In a text"));
    add(tr("Link to a record"), u"[["_s);
    add(tr("Indent a list or code"), u"Tab, Shift+Tab"_s);
    add(tr("Leave the text"), u"Esc, Ctrl+Tab"_s);
    addHeading(tr("In the journal's list"));
    add(tr("Unfold or fold a day's commits and conversations"), u"→, ←"_s);
    add(tr("Clear the search, then the filters"), u"Esc"_s);

    QScrollArea *list = page::scrolling(table, 520, tr("Keyboard shortcuts"));
    list->setFocusPolicy(Qt::StrongFocus);
    list->setMinimumSize(std::max(440, table->sizeHint().width() + space::L), 440);
    messages::tell(bar.window(), "shortcuts", tr("Keyboard shortcuts"), list);
    list->setFocus();
}

} // namespace daybook

#include "ui/journal/SearchHelp.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/Messages.h"

#include <QFormLayout>

namespace daybook {

void showSearchHelp(QWidget *parent)
{
    auto *table = new QWidget;
    auto *rows = new QFormLayout(table);
    rows->setContentsMargins({});
    rows->setHorizontalSpacing(space::XL);
    const auto add = [rows](const QString &example, const QString &meaning) {
        rows->addRow(controls::label(example, theme::Text::Strong), controls::label(meaning));
    };
    add(u"login error"_s, tr("Both words, also inside longer ones"));
    add(u"\"rate limit\""_s, tr("That phrase"));
    add(u"#bugfix"_s, tr("Entries with that tag"));
    add(u"project:my-app"_s, tr("Entries of that project"));
    add(u"-flaky"_s, tr("Entries without that word"));
    add(u"last month"_s, tr("Entries of that time; also “january 2024” or “since monday”"));
    add(u"is:open"_s, tr("Open work; also is:done, is:replaced, is:confirmed, is:pinned and is:private"));
    add(u"file:src/queue.go"_s, tr("Entries about that file, or any below that folder"));
    add(u"by:me"_s, tr("What you wrote; also by:agent, source:git and branch:main"));
    add(u"id:42"_s, tr("That entry"));
    rows->addRow(controls::label(tr("Combine them freely, or ask a question in plain words."), theme::Text::Secondary));
    messages::tell(parent, "searchHelp", tr("How to search"), table);
}

} // namespace daybook

#include "ui/review/ReviewView.h"

#include "ui/detail/DetailPane.h"
#include "ui/lists/ListRequests.h"
#include "ui/lists/RecordPicker.h"
#include "ui/lists/RowList.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/PageParts.h"

#include <QAction>
#include <QSplitter>
#include <QStackedLayout>

namespace daybook {
namespace {

template <typename Subject>
bool isAbout(const reviewrequests::Item &item)
{
    return std::holds_alternative<Subject>(item.subject);
}

bool isLikelyCopy(const reviewrequests::Item &item)
{
    return isAbout<Doubt>(item) && std::get<Doubt>(item.subject).earlier;
}

} // namespace

ReviewView::ReviewView(AsyncStore &store, QWidget *parent)
    : View(store, parent),
      m_list(new RowList(tr("Review"), "reviewList")),
      m_pane(new DetailPane),
      m_pages(new QStackedLayout(this))
{
    addDecisionChoices();
    addDoubtChoices();
    addChoice(
        tr("Edit"), "editReviewed", Icon::Edit, Qt::Key_E, controls::Emphasis::Normal,
        [](const Item &item) { return item.record.id != 0; },
        [this](const Item &item) { emit recordRequested(item.record.id); });
    addChoice(
        tr("Dismiss"), "dismissReviewed", Icon::Close, Qt::Key_D, controls::Emphasis::Normal,
        [](const Item &item) { return isAbout<WaitingSuggestion>(item) || isAbout<Doubt>(item); },
        [this](const Item &item) {
            if (const auto *waiting = std::get_if<WaitingSuggestion>(&item.subject))
                this->store().runUndoable(tr("Dismissed a suggestion"), reviewrequests::dismiss(waiting->number));
            else
                dismissDoubt(item, false);
        });

    m_list->setMinimumWidth(200);
    m_splitter = controls::splitter(m_list, m_pane, page::ListWidth + space::XL);
    m_pages->addWidget(m_splitter);
    m_pages->addWidget(
        new EmptyState(Icon::Review, tr("Nothing waits for you"),
                       tr("Here you settle what an agent suggests for a confirmed record, conflicts between "
                          "computers, records whose files are gone, and likely duplicates.")));
    setFocusProxy(m_list);
    connect(m_list, &RowList::picked, this, &ReviewView::showSelected);
    connect(m_list, &RowList::activated, this, [this] { emit recordRequested(selected().record.id); });
    showSelected();
}

void ReviewView::addChoice(const QString &text, const char *name, Icon icon, const QKeySequence &keys,
                           controls::Emphasis emphasis, const std::function<bool(const Item &)> &applies,
                           const std::function<void(const Item &)> &act)
{
    // The page has no text field, so a letter is enough.
    QAction *action = page::command(m_list, text, name, icon, keys);
    action->setAutoRepeat(false);
    m_pane->addButton(action, tr("%1 (%2)").arg(text, keys.toString(QKeySequence::NativeText)), name, emphasis);
    m_choices.append({action, applies});
    connect(action, &QAction::triggered, this, [this, act] { act(selected()); });
}

void ReviewView::addDecisionChoices()
{
    using controls::Emphasis;
    addChoice(tr("Accept"), "acceptSuggestion", Icon::Check, Qt::Key_A, Emphasis::Primary, isAbout<WaitingSuggestion>,
              [this](const Item &item) {
                  store().runUndoable(tr("Accepted a suggestion"),
                                      reviewrequests::accept(std::get<WaitingSuggestion>(item.subject).number));
              });
    const auto settling = [this](Conflicts::Choice choice) {
        return [this, choice](const Item &item) {
            store().run(this, reviewrequests::settle(std::get<Conflict>(item.subject).id, choice),
                        [this, choice](const Changed &settled) {
                            // Keeping the value in use changes nothing that could be undone.
                            store().notifier().announce(tr("Settled a conflict"),
                                                        choice == Conflicts::Choice::KeepCurrent ? 0 : settled.change);
                        });
        };
    };
    addChoice(tr("Keep the one in use"), "keepCurrent", Icon::Check, Qt::Key_K, Emphasis::Primary, isAbout<Conflict>,
              settling(Conflicts::Choice::KeepCurrent));
    addChoice(tr("Use the other"), "useOther", Icon::Undo, Qt::Key_U, Emphasis::Normal, isAbout<Conflict>,
              settling(Conflicts::Choice::UseOther));
    addChoice(
        tr("Keep both"), "keepBothSides", Icon::Copy, Qt::Key_B, Emphasis::Normal,
        [](const Item &item) { return isAbout<Conflict>(item) && std::get<Conflict>(item.subject).canKeepBoth(); },
        settling(Conflicts::Choice::KeepBoth));
}

void ReviewView::addDoubtChoices()
{
    using controls::Emphasis;
    addChoice(tr("It replaces the earlier one"), "replaceEarlier", Icon::Replace, Qt::Key_R, Emphasis::Primary,
              isLikelyCopy, [this](const Item &item) {
                  store().runUndoable(
                      tr("Marked the earlier entry as replaced"),
                      listrequests::markReplaced({std::get<Doubt>(item.subject).earlier->id}, item.record.id));
              });
    addChoice(
        tr("Replaced by…"), "replaceReviewed", Icon::Replace, Qt::Key_R, Emphasis::Primary,
        [](const Item &item) { return isAbout<Doubt>(item) && !isLikelyCopy(item) && item.record.kind == Kind::Entry; },
        [this](const Item &item) { RecordPicker::askForSuccessor(store(), {item.record.id}, this); });
    addChoice(tr("Confirm"), "confirmReviewed", Icon::Check, Qt::Key_C, Emphasis::Normal, isAbout<Doubt>,
              [this](const Item &item) { dismissDoubt(item, true); });
}

void ReviewView::dismissDoubt(const Item &item, bool confirms)
{
    store().run(this, reviewrequests::dismiss(std::get<Doubt>(item.subject), confirms),
                [this, confirms, key = item.row.key](const Changed &changed) {
                    store().notifier().announce(confirms ? tr("Confirmed") : tr("It is not listed again"),
                                                changed.change);
                    m_doubts.removeIf([key](const Item &each) { return each.row.key == key; });
                    present();
                    reload();
                });
}

QVariantMap ReviewView::saveState() const
{
    return {{u"splitter"_s, m_splitter->saveState()}};
}

void ReviewView::restoreState(const QVariantMap &state)
{
    m_splitter->restoreState(state.value(u"splitter"_s).toByteArray());
}

void ReviewView::reload()
{
    store().run(m_listing, this, reviewrequests::decisions(), [this](const QList<Item> &decisions) {
        m_decisions = decisions;
        present();
        store().run(m_doubting, this, reviewrequests::doubts(), [this](const QList<Item> &doubts) {
            m_doubts = doubts;
            present();
        });
    });
}

ReviewView::Item ReviewView::selected() const
{
    for (const Item &item : m_decisions + m_doubts) {
        if (item.row.key == m_list->selectedKey())
            return item;
    }
    return {};
}

void ReviewView::present()
{
    QList<Row> rows;
    for (const Item &item : m_decisions + m_doubts)
        rows.append(item.row);
    const bool wasEmpty = m_pages->currentIndex() == 1;
    m_pages->setCurrentIndex(rows.isEmpty() ? 1 : 0);
    if (wasEmpty && !rows.isEmpty() && isVisible())
        m_list->setFocus();
    m_list->setRows(rows);
    m_list->ensureSelection();
    showSelected();
}

void ReviewView::showSelected()
{
    const Item item = selected();
    for (const auto &[action, applies] : std::as_const(m_choices))
        action->setVisible(applies(item));
    if (item.record.id == 0) {
        m_detailing.cancel();
        return m_pane->setDetail({});
    }
    store().run(m_detailing, this, reviewrequests::detail(item),
                [this](const Detail &detail) { m_pane->setDetail(detail); });
}

} // namespace daybook

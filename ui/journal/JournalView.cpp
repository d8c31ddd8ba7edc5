#include "ui/journal/JournalView.h"

#include "core/base/Names.h"
#include "core/base/Text.h"
#include "ui/backup/RestoreDialog.h"
#include "ui/editor/RecordEditor.h"
#include "ui/journal/EntryActions.h"
#include "ui/journal/FilterBar.h"
#include "ui/journal/FilterMenu.h"
#include "ui/journal/JournalRequests.h"
#include "ui/journal/StartNotice.h"
#include "ui/journal/TimelineList.h"
#include "ui/journal/WelcomePage.h"
#include "ui/store/RecordRequests.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/Wording.h"

#include <QKeyEvent>
#include <QMenu>
#include <QStackedWidget>

namespace daybook {
namespace {

QStackedWidget *stackOf(std::initializer_list<QWidget *> pages)
{
    auto *stack = new QStackedWidget;
    for (QWidget *page : pages)
        stack->addWidget(page);
    return stack;
}

bool listsEverything(const TimelineQuery &query)
{
    return query.filter == EntryFilter{.anyTag = query.filter.anyTag} && !query.before && query.conditions.isEmpty();
}

} // namespace

JournalView::JournalView(AsyncStore &store, QWidget *parent)
    : View(store, parent),
      m_model(new TimelineModel(store, this)),
      m_filterBar(new FilterBar(store.clock())),
      m_list(new TimelineList(*m_model)),
      m_noHits(new EmptyState(Icon::Search, {}, {})),
      m_editor(new RecordEditor(store)),
      m_noEntry(
          new EmptyState(Icon::Journal, tr("No entry is open"), tr("Choose one in the list, or write a new one."))),
      m_several(new EmptyState(Icon::Copy, {}, {})),
      m_welcome(new WelcomePage(store)),
      m_notice(new StartNotice(store.clock())),
      m_actions(new EntryActions(store, this)),
      m_listPane(stackOf({m_list, m_noHits})),
      m_detailPane(stackOf({new QWidget, m_editor, m_noEntry, m_several})),
      m_pages(new QStackedWidget)
{
    m_noHits->setObjectName(u"noHits"_s);
    m_several->setObjectName(u"severalSelected"_s);
    m_list->addAction(m_actions->removeAction());
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    for (QAction *action : m_actions->forSeveral()) {
        QPushButton *button = m_several->addButton(controls::withoutMnemonic(action->text()), "selectionButton");
        button->setMinimumWidth(180);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
    }

    auto *left = new QWidget;
    left->setMinimumWidth(220);
    auto *column = controls::column(left, 0, 0);
    column->addWidget(m_filterBar);
    column->addWidget(m_listPane, 1);
    m_splitter = controls::splitter(left, m_detailPane, 420);
    m_splitter->setStretchFactor(0, 1);
    m_splitter->setSizes({420, 580});
    auto *journal = new QWidget;
    auto *below = controls::column(journal, 0, 0);
    below->addWidget(m_notice);
    below->addWidget(m_splitter, 1);
    m_pages->addWidget(journal);
    m_pages->addWidget(m_welcome);
    controls::column(this)->addWidget(m_pages);
    setFocusProxy(m_list);
    connectParts();
}

void JournalView::connectParts()
{
    connect(m_filterBar, &FilterBar::queryEdited, this, [this](const TimelineQuery &query) { setQuery(query); });
    connect(m_filterBar, &FilterBar::resultsWanted, m_list, qOverload<>(&QWidget::setFocus));
    connect(m_filterBar, &FilterBar::newEntryRequested, this, &JournalView::createRecord);
    connect(m_welcome, &WelcomePage::writeRequested, this, &JournalView::createRecord);
    connect(m_list, &TimelineList::typed, m_filterBar, &FilterBar::takeTyping);
    connect(m_editor, &RecordEditor::recordRequested, this, &View::recordRequested);
    connect(m_welcome, &WelcomePage::restoreRequested, this, &JournalView::openRestore);
    connect(m_notice, &StartNotice::restoreRequested, this, &JournalView::openRestore);
    connect(m_notice, &StartNotice::connectRequested, m_welcome, &WelcomePage::connectRequested);
    connect(m_noEntry->addButton(tr("New entry"), "writeEntry"), &QPushButton::clicked, this,
            &JournalView::createRecord);

    connect(m_list, &TimelineList::loaded, this, &JournalView::showLoaded);
    connect(m_list, &TimelineList::picked, this, &JournalView::showSelection);
    connect(m_list, &TimelineList::activated, m_editor, &RecordEditor::focusTitle);
    connect(m_list, &QWidget::customContextMenuRequested, this, [this](const QPoint &position) {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(m_actions->all());
        menu->popup(m_list->viewport()->mapToGlobal(position));
    });

    connect(m_editor, &RecordEditor::historyRequested, this, &View::historyRequested);
    connect(m_editor, &RecordEditor::removeRequested, this, [this](RecordId id) {
        m_list->setFocus();
        m_actions->remove({id});
    });
    connect(m_actions, &EntryActions::aboutToWrite, m_editor, &RecordEditor::save);
    connect(m_actions, &EntryActions::historyRequested, this, &View::historyRequested);
    connect(m_actions->removeAction(), &QAction::triggered, m_list, qOverload<>(&QWidget::setFocus));
    connect(m_actions, &EntryActions::tagRenamed, this, [this](const QString &from, const QString &to) {
        EntryFilter renamed = filter();
        if (renamed.tags.removeIf([&from](const QString &tag) { return tagKey(tag) == tagKey(from); }) > 0) {
            renamed.tags = cleanTags(Kind::Entry, renamed.tags << to);
            setFilter(renamed);
        }
    });
    connect(m_actions, &EntryActions::projectRenamed, this, [this](const QString &from, const QString &to) {
        if (EntryFilter renamed = filter(); renamed.project && isSameProject(*renamed.project, from)) {
            renamed.project = to;
            setFilter(renamed);
        }
    });
}

const EntryFilter &JournalView::filter() const
{
    return m_model->query().filter;
}

void JournalView::setFilter(const EntryFilter &filter)
{
    // A click on a project or a tag narrows the search that is there.
    const bool goesOn = filter.query == this->filter().query && filter != EntryFilter();
    setQuery({.filter = filter,
              .byBestMatch = m_model->query().byBestMatch,
              .conditions = goesOn ? m_model->query().conditions : QStringList()});
}

void JournalView::setQuery(const TimelineQuery &query, std::optional<SortKey> downTo)
{
    // The sidebar takes no focus, and the editor keeps its entry for as long as it has that.
    if (m_editor->isAncestorOf(window()->focusWidget()))
        m_list->setFocus();
    m_filterBar->showQuery(query);
    m_model->setQuery(query, downTo);
    emit filterChanged(filter());
}

QVariantMap JournalView::saveState() const
{
    QVariantMap state{{u"splitter"_s, m_splitter->saveState()},
                      {u"bestMatch"_s, m_model->query().byBestMatch},
                      {u"savedSearches"_s, m_filterBar->menu().savedSearches()},
                      {u"dismissedNotice"_s, m_notice->dismissed()}};
    if (const QList<TimelineRow> rows = m_list->selectedRows(); !rows.isEmpty()) {
        state.insert(u"entry"_s, rows.first().id);
        state.insert(u"key"_s, rows.first().key);
    }
    return state;
}

void JournalView::restoreState(const QVariantMap &state)
{
    m_splitter->restoreState(state.value(u"splitter"_s).toByteArray());
    m_filterBar->menu().setSavedSearches(state.value(u"savedSearches"_s).toStringList());
    m_notice->setDismissed(state.value(u"dismissedNotice"_s).toString());
    if (state.contains(u"entry"_s))
        m_wanted = {state.value(u"entry"_s).toLongLong(), state.value(u"key"_s).toLongLong()};
    setQuery({.byBestMatch = state.value(u"bestMatch"_s).toBool()},
             m_wanted ? std::optional(m_wanted->key) : std::nullopt);
}

void JournalView::reveal(const Record &record)
{
    m_wanted = {record.id, record.key, true};
    m_list->setFocus();
    const QDate day = store().clock().local(record.createdAt).date();
    setQuery(
        {.byBestMatch = m_model->query().byBestMatch, .unfolded = record.source.isEmpty() ? QSet<QDate>() : QSet{day}},
        record.key);
}

ReadRequest<QList<RecordId>> JournalView::wholeSelection() const
{
    return m_actions->wholeSelection();
}

ReadRequest<QList<RecordId>> JournalView::choiceForExport() const
{
    // The journal always has one entry selected, so only several are a choice.
    if (m_list->selectedRows().size() > 1)
        return wholeSelection();
    TimelineQuery query = m_model->query();
    query.before.reset();
    return listsEverything(query) ? View::wholeSelection() : journalrequests::allListedBy(query);
}

bool JournalView::focusSearch()
{
    m_filterBar->focusSearch();
    return true;
}

bool JournalView::createRecord()
{
    // The entry starts out matching the project and tags that are being looked at, so it appears in the list.
    const EntryFilter kept{.project = filter().project, .tags = filter().tags, .anyTag = filter().anyTag};
    if (kept != filter() || m_model->query().before || m_model->query().isSearch())
        setQuery({kept, m_model->query().byBestMatch});
    m_wanted.reset();
    m_opening.cancel();
    m_list->select({});
    m_list->scrollToTop();
    m_actions->setSelection({});
    m_editor->startNew(Kind::Entry, {.project = kept.project.value_or(QString()), .tags = kept.tags});
    showPanes();
    m_editor->focusTitle();
    return true;
}

void JournalView::reload()
{
    m_model->refresh();
    loadStartFacts();
}

bool JournalView::event(QEvent *event)
{
    const bool isHandled = View::event(event);
    // A dialog, another page or a terminal may have connected a client, which does not change the store.
    const QEvent::Type type = event->type();
    if (isVisible() && (type == QEvent::Show || type == QEvent::WindowActivate || type == QEvent::WindowUnblocked))
        loadStartFacts();
    return isHandled;
}

void JournalView::loadStartFacts()
{
    // The window says by itself when the store cannot be read.
    store().run(m_loadingFacts, this, journalrequests::startFacts(), [this](const Result<StartFacts> &facts) {
        m_welcome->showFacts(facts.value_or(StartFacts()));
        m_notice->showFacts(facts.value_or(StartFacts()));
    });
}

void JournalView::openRestore(const QString &backup)
{
    auto *dialog = new RestoreDialog(store(), window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->suggest(backup);
    dialog->open();
}

void JournalView::offerActions()
{
    if (isVisible())
        m_actions->setSelection(m_list->selectedRows(),
                                m_list->isAllSelected() ? std::optional(m_model->query()) : std::nullopt);
}

void JournalView::showSeveral(qint64 count)
{
    m_several->setMessage(Icon::Copy, tr("%1 selected").arg(wording::quantity(count, tr("%1 entry"), tr("%1 entries"))),
                          tr("Whatever you do to them is one change, and can be undone."));
}

void JournalView::showEvent(QShowEvent *event)
{
    View::showEvent(event);
    offerActions();
}

void JournalView::hideEvent(QHideEvent *event)
{
    View::hideEvent(event);
    m_actions->setSelection({});
}

void JournalView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Escape)
        return View::keyPressEvent(event);
    if (m_list->hasFocus() || m_filterBar->isAncestorOf(focusWidget()) || m_noHits->isVisible())
        m_filterBar->clearOnce();
    m_list->setFocus();
    if (m_editor->isBlank())
        settleSelection(false);
}

void JournalView::showLoaded(bool isNewQuery)
{
    m_filterBar->showOutcome(m_model->list());
    m_editor->setHighlight(m_model->list().highlight);
    if (m_model->rowCount() == 0)
        explainNoHits();
    settleSelection(isNewQuery);
}

void JournalView::settleSelection(bool isNewQuery)
{
    if (const auto wanted = std::exchange(m_wanted, {})) {
        if (const QModelIndex row = m_model->indexOf(wanted->id); row.isValid()) {
            m_list->select(row);
            m_list->scrollTo(row, QAbstractItemView::PositionAtCenter);
        } else if (wanted->jumpsIfFar) {
            m_wanted = {wanted->id, wanted->key};
            return setQuery({.byBestMatch = m_model->query().byBestMatch,
                             .before = wanted->key + 1,
                             .unfolded = m_model->query().unfolded});
        }
    }
    if (!m_list->selectionModel()->hasSelection()) {
        const QModelIndex open = m_model->indexOf(m_editor->recordId());
        const bool isBeingWritten = m_editor->isOpen() && m_editor->isAncestorOf(window()->focusWidget());
        if (isBeingWritten && !open.isValid()) {
            m_actions->setSelection({});
            return showPanes();
        }
        if (open.isValid() && (isBeingWritten || !isNewQuery))
            m_list->select(open);
        else
            m_list->select(m_list->currentIndex().isValid() ? m_list->currentIndex() : m_model->index(0));
    }
    showSelection();
}

void JournalView::showSelection()
{
    const QList<TimelineRow> rows = m_list->selectedRows();
    offerActions();
    m_opening.cancel();
    if (rows.size() != 1) {
        m_editor->clear();
        showSeveral(rows.size());
        if (m_list->isAllSelected())
            store().run(m_opening, this, wholeSelection(),
                        [this](const QList<RecordId> &ids) { showSeveral(ids.size()); });
    } else if (rows.first().id != m_editor->recordId()) {
        // What is shown stays until the entry has come, so that the pane does not flicker.
        return store().run(m_opening, this, recordrequests::get(rows.first().id), [this](const Result<Record> &entry) {
            if (entry)
                m_editor->open(*entry);
            showPanes();
        });
    }
    showPanes();
}

void JournalView::showPanes()
{
    const bool isEmpty = m_model->rowCount() == 0;
    const bool isFirstStart =
        isEmpty && m_model->isCurrent() && listsEverything(m_model->query()) && !m_editor->isOpen();
    m_pages->setCurrentWidget(isFirstStart ? m_welcome : m_splitter->parentWidget());
    m_listPane->setCurrentWidget(isEmpty ? static_cast<QWidget *>(m_noHits) : m_list);
    if (m_editor->isOpen())
        m_detailPane->setCurrentWidget(m_editor);
    else if (isEmpty)
        m_detailPane->setCurrentIndex(0);
    else
        m_detailPane->setCurrentWidget(m_list->selectionModel()->hasSelection() ? m_several : m_noEntry);
}

void JournalView::explainNoHits()
{
    m_noHits->clearButtons();
    m_explaining.cancel();
    const TimelineQuery &query = m_model->query();
    if (listsEverything(query))
        return m_noHits->setMessage(Icon::Journal, tr("No entries yet"), tr("They appear here, day by day."));

    QList<ActiveFilter> choices = activeFiltersOf(query, store().clock());
    m_noHits->setMessage(Icon::Search, tr("Nothing matches"),
                         choices.isEmpty() ? tr("Try fewer words, or another spelling.")
                                           : tr("Try loosening a filter."));
    if (!query.filter.query.isEmpty())
        choices.emplace_back(ActiveFilter{query.filter.query, query}).without.filter.query.clear();

    // Only what would help is offered.
    store().run(m_explaining, this, journalrequests::worthDropping(choices),
                [this](const QList<ActiveFilter> &helpful) {
                    for (const ActiveFilter &choice : helpful.mid(0, 3)) {
                        connect(m_noHits->addButton(tr("Drop “%1”").arg(controls::menuText(oneLine(choice.label, 22))),
                                                    "loosenButton"),
                                &QPushButton::clicked, this, [this, choice] { setQuery(choice.without); });
                    }
                    if (helpful.isEmpty()) {
                        connect(m_noHits->addButton(tr("Show all entries"), "loosenButton"), &QPushButton::clicked,
                                this, [this] { setFilter({}); });
                    }
                });
}

} // namespace daybook

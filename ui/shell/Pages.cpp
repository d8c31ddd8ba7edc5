#include "ui/shell/Pages.h"

#include "core/records/Suggestion.h"
#include "ui/activity/ActivityView.h"
#include "ui/conversations/ConversationsView.h"
#include "ui/digest/DigestView.h"
#include "ui/editor/RecordEditor.h"
#include "ui/journal/JournalView.h"
#include "ui/journal/WelcomePage.h"
#include "ui/knowledge/KnowledgeView.h"
#include "ui/memories/MemoriesView.h"
#include "ui/notes/NotesView.h"
#include "ui/review/ReviewView.h"
#include "ui/settings/SettingsView.h"
#include "ui/shell/PreferencesGroup.h"
#include "ui/shell/ShellRequests.h"
#include "ui/statistics/StatisticsView.h"
#include "ui/trash/TrashView.h"

#include <QApplication>
#include <QClipboard>

namespace daybook {
namespace {

QString stateKeyOf(PageId page)
{
    return QString::fromLatin1(infoOf(page).key);
}

PageId pageHolding(const Record &record)
{
    if (!record.isLive())
        return PageId::Trash;
    if (record.kind == Kind::Memory)
        return PageId::Memories;
    if (record.kind == Kind::Note)
        return PageId::Notes;
    if (record.otherKind == Suggestion::KindName)
        return PageId::Review;
    // Other kinds have no page, but they have a history.
    return record.kind == Kind::Entry ? PageId::Journal : PageId::Activity;
}

} // namespace

Pages::Pages(AsyncStore &store, Preferences &preferences, QVariantMap state, QWidget *parent)
    : QStackedWidget(parent), m_store(store), m_preferences(preferences), m_http(store), m_state(std::move(state))
{
    for (const PageInfo &page : AllPages) {
        if (m_state.value(u"current"_s) == stateKeyOf(page.id))
            m_current = page.id;
    }
    setCurrentWidget(&view(m_current));
}

QVariantMap Pages::saveState() const
{
    QVariantMap state = m_state;
    state.insert(u"current"_s, stateKeyOf(m_current));
    for (const PageInfo &page : AllPages) {
        if (const View *made = m_views.at(std::size_t(page.id)))
            state.insert(stateKeyOf(page.id), made->saveState());
    }
    return state;
}

View *Pages::make(PageId page)
{
    switch (page) {
    case PageId::Journal:
        break;
    case PageId::Memories:
        return new MemoriesView(m_store);
    case PageId::Notes:
        return new NotesView(m_store);
    case PageId::Conversations:
        return new ConversationsView(m_store);
    case PageId::Review:
        return new ReviewView(m_store);
    case PageId::Knowledge:
        return new KnowledgeView(m_store);
    case PageId::Digest:
        return new DigestView(m_store);
    case PageId::Statistics:
        return new StatisticsView(m_store);
    case PageId::Activity:
        return new ActivityView(m_store);
    case PageId::Trash:
        return new TrashView(m_store);
    case PageId::Settings:
        return new SettingsView(m_store, m_http, [this] { return makePreferencesGroup(m_store, m_preferences); });
    }
    auto *journal = new JournalView(m_store);
    connect(&journal->welcomePage(), &WelcomePage::syncRequested, this, &Pages::showSyncSettings);
    return journal;
}

View &Pages::view(PageId page)
{
    View *&view = m_views.at(std::size_t(page));
    if (!view) {
        view = make(page);
        view->restoreState(m_state.value(stateKeyOf(page)).toMap());
        addWidget(view);
        connect(view, &View::journalRequested, this, &Pages::showJournal);
        connect(view, &View::recordRequested, this, &Pages::showRecord);
        connect(view, &View::historyRequested, this, &Pages::showHistory);
    }
    return *view;
}

JournalView &Pages::journal()
{
    return static_cast<JournalView &>(view(PageId::Journal));
}

void Pages::showPage(PageId page)
{
    m_current = page;
    setCurrentWidget(&view(page));
    emit pageShown(page);
}

void Pages::showJournal(const EntryFilter &filter)
{
    journal().setFilter(filter);
    showPage(PageId::Journal);
}

void Pages::showRecord(RecordId id)
{
    reveal(id, {});
}

void Pages::showHistory(RecordId id)
{
    reveal(id, PageId::Activity);
}

void Pages::showSyncSettings()
{
    showPage(PageId::Settings);
    static_cast<SettingsView &>(view(PageId::Settings)).showSection(SettingsView::Section::Sync);
}

void Pages::reveal(RecordId id, std::optional<PageId> page)
{
    m_store.run(m_revealing, this, shellrequests::record(id), [this, page](const Record &record) {
        showPage(page.value_or(pageHolding(record)));
        view(m_current).setFocus();
        view(m_current).reveal(record);
    });
}

void Pages::createRecord()
{
    if (!view(m_current).createRecord()) {
        showPage(PageId::Journal);
        journal().createRecord();
    }
}

void Pages::copyAsMarkdown()
{
    View &shown = view(m_current);
    if (auto *editor = shown.findChild<RecordEditor *>();
        editor && editor->isOpen() && shown.selectedRecords().size() <= 1)
        return editor->copyAsMarkdown();
    if (shown.copyAsMarkdown())
        return;
    m_store.run(this, shellrequests::asMarkdown(shown.wholeSelection()), [this](const QString &markdown) {
        if (markdown.isEmpty())
            return m_store.notifier().announce(tr("Select something to copy first"));
        QApplication::clipboard()->setText(markdown);
        m_store.notifier().announce(tr("Copied"), MessageType::Success);
    });
}

void Pages::focusSearch()
{
    if (!view(m_current).focusSearch()) {
        showPage(PageId::Journal);
        journal().focusSearch();
    }
}

} // namespace daybook

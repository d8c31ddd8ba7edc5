#include "ui/editor/EditSession.h"

#include "core/base/Text.h"
#include "core/merge/Conflicts.h"
#include "ui/editor/EditorRequests.h"
#include "ui/widgets/Debouncer.h"
#include "ui/widgets/Wording.h"

namespace daybook {
namespace {

constexpr auto IdleEnd = 2min;

QString briefLabel(const Draft &draft)
{
    Record record{draft.titled()};
    record.kind = draft.kind;
    return oneLine(record.label(), 40);
}

} // namespace

EditSession::EditSession(AsyncStore &store, Record stored, Draft draft)
    : QObject(&store),
      m_store(store),
      m_stored(std::move(stored)),
      m_draft(std::move(draft)),
      m_idleTimer(new Debouncer(IdleEnd, this))
{
    m_stored.kind = m_draft.kind;
    connect(m_idleTimer, &QTimer::timeout, this, &EditSession::save);
    connect(&store, &AsyncStore::changed, this, &EditSession::refresh);
}

EditSession *EditSession::holding(AsyncStore &store, const QUuid &key)
{
    for (EditSession *session : store.findChildren<EditSession *>()) {
        if (!session->m_hasEnded && session->m_draft.key == key)
            return session;
    }
    return nullptr;
}

EditSession *EditSession::on(AsyncStore &store, const Record &record)
{
    if (EditSession *stillSaving = holding(store, record.uid)) {
        stillSaving->m_isClosed = false;
        return stillSaving;
    }
    const Draft fresh{record.uid, record.kind, false, record.content(), record.content()};
    auto *session = new EditSession(store, record, store.drafts().find(record.uid).value_or(fresh));
    session->refresh();
    return session;
}

EditSession *EditSession::onNew(AsyncStore &store, Kind kind, const Content &initial)
{
    for (Draft draft : store.drafts().ofRecords()) {
        if (draft.isNew && draft.kind == kind && !holding(store, draft.key)) {
            draft.typed.parent = initial.parent;
            return new EditSession(store, {}, draft);
        }
    }
    Content content = initial;
    if (content.createdAt == Instant{})
        content.createdAt = std::chrono::floor<std::chrono::seconds>(store.clock().now());
    return new EditSession(store, {}, {QUuid::createUuid(), kind, true, content, content});
}

void EditSession::recoverDrafts(AsyncStore &store)
{
    for (const Draft &draft : store.drafts().ofRecords()) {
        // A crash may have come between storing a new entry and discarding its draft.
        store.run(&store, editorrequests::recordOf(draft), [&store, key = draft.key](const Record &record) {
            const std::optional<Draft> draft = store.drafts().find(key);
            if (!draft) // An open editor has saved it meanwhile.
                return;
            if (draft->isNew ? record.state != State::Absent : record.state == State::Purged)
                return store.drafts().discard(key);
            store.notifier().announce(tr("Recovered your unsaved typing in “%1”").arg(briefLabel(*draft)),
                                      MessageType::Success);
            if (EditSession *shown = holding(store, key))
                return shown->save();
            auto *session = new EditSession(store, {}, *draft);
            if (!draft->isNew)
                session->mergeStored(record);
            session->close();
        });
    }
}

void EditSession::discardPurgedDrafts(AsyncStore &store)
{
    for (const Draft &draft : store.drafts().ofRecords()) {
        store.run(&store, editorrequests::record(draft.key), [&store](const Record &record) {
            if (record.state == State::Purged)
                store.drafts().discard(record.uid);
        });
    }
}

bool EditSession::hasUnsaved() const
{
    if (m_draft.isNew)
        return !m_draft.typed.title.trimmed().isEmpty() || !m_draft.typed.body.trimmed().isEmpty();
    return m_draft.base != m_draft.typed;
}

Fields EditSession::clashes() const
{
    return m_draft.isNew ? Fields() : m_draft.clashesWith(m_stored);
}

void EditSession::type(const Patch &patch)
{
    m_draft.typed = patch.appliedTo(m_draft.typed);
    keepDraft();
    m_idleTimer->start();
}

void EditSession::resolve(Choice choice)
{
    const Fields fields = clashes();
    m_draft.typed = m_draft.onTopOf(m_stored);
    if (choice == Choice::Theirs)
        m_draft.typed = Patch{fields, m_stored}.appliedTo(m_draft.typed);
    if (choice == Choice::Both)
        m_draft.typed = keepingBoth(m_draft.kind, fields, m_draft.typed, m_stored).appliedTo(m_draft.typed);
    m_draft.base = m_stored.content();
    emit changed();
    save();
}

void EditSession::save()
{
    m_idleTimer->stop();
    keepDraft();
    m_savesAgain = m_isSaving;
    if (m_isSaving)
        return;
    if (!hasUnsaved() || clashes())
        return endIfClosed();

    m_isSaving = true;
    m_refresh.cancel();
    m_store.run(this, editorrequests::save(m_draft), [this, sent = m_draft.typed](const Result<SavedDraft> &outcome) {
        m_isSaving = false;
        m_hasFailed = !outcome;
        if (!outcome) {
            m_store.report(
                {outcome.error().code, tr("Not saved, but kept as a draft. %1").arg(outcome.error().message)});
            m_idleTimer->start();
            emit changed();
            return endIfClosed();
        }
        m_store.notifier().remember(wording::describeSave(m_draft.kind, m_draft.isNew), outcome->change);
        if (outcome->wasInTrash)
            m_store.notifier().announce(
                tr("“%1” was in the trash, and is back with your edit").arg(briefLabel(m_draft)));
        if (outcome->isSaved)
            finishSaving(sent, outcome->record);
        else
            mergeStored(outcome->record);
        if (m_savesAgain || m_isClosed)
            save();
        refresh();
    });
}

void EditSession::finishSaving(const Content &sent, const Record &stored)
{
    const bool wasNew = m_draft.isNew;
    m_store.drafts().discard(m_draft.key);
    m_stored = stored;
    m_draft = {stored.uid, stored.kind, false, stored.content(),
               Draft{.base = sent, .typed = m_draft.typed}.onTopOf(stored)};
    keepDraft();
    emit changed();
    if (wasNew)
        emit created(stored);
}

void EditSession::close()
{
    m_isClosed = true;
    save();
}

void EditSession::endIfClosed()
{
    if (!m_isClosed || m_hasEnded)
        return;
    if (clashes()) {
        m_store.report(
            {ErrorCode::Conflict, tr("“%1” was also changed elsewhere. Your typing is kept: open it to choose.")
                                      .arg(oneLine(m_stored.label(), 40))});
    }
    m_hasEnded = true;
    m_refresh.cancel();
    deleteLater();
}

void EditSession::refresh()
{
    if (m_draft.isNew || m_isSaving || m_hasEnded)
        return;
    m_store.run(m_refresh, this, editorrequests::record(m_draft.key),
                [this](const Record &record) { mergeStored(record); });
}

void EditSession::mergeStored(const Record &stored)
{
    if (!stored.hasText() && (stored.state == State::Purged || !hasUnsaved())) {
        m_draft.base = m_draft.typed = {};
        m_stored = stored;
    } else if (!stored.hasText()) {
        // A restored backup or a sync took the record away, but not on purpose: the typing becomes a new record.
        m_store.drafts().discard(std::exchange(m_draft.key, QUuid::createUuid()));
        m_draft.isNew = true;
        m_stored = {};
    } else {
        const Fields clashing = m_draft.clashesWith(stored);
        m_draft.typed = m_draft.onTopOf(stored);
        m_draft.base = Patch{clashing, m_draft.base}.appliedTo(stored.content());
        m_stored = stored;
    }
    m_stored.kind = m_draft.kind;
    keepDraft();
    emit changed();
}

void EditSession::keepDraft()
{
    if (hasUnsaved())
        m_store.drafts().keep(m_draft);
    else
        m_store.drafts().discard(m_draft.key);
}

} // namespace daybook

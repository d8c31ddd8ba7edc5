#include "ui/shell/UndoStack.h"

#include "core/base/Text.h"
#include "core/history/History.h"

namespace daybook {

QString UndoStack::Step::name(Store &store) const
{
    if (change == 0)
        return {};
    const ChangeSummary summary = History(store, Caller::window()).summary(change).value_or(ChangeSummary());
    const QString label = summary.recordCount == 1 ? oneLine(summary.firstRecord.label(), 40) : QString();
    const QString quoted = tr("“%1”").arg(label);
    return label.isEmpty() || description.contains(quoted) ? description : tr("%1 (%2)").arg(description, quoted);
}

UndoStack::UndoStack(AsyncStore &store, QObject *parent) : QObject(parent), m_store(store)
{
    connect(&store, &AsyncStore::remembered, this, [this](const QString &description, ChangeId change) {
        m_done.append({change, description});
        m_undone.clear();
        nameNext();
    });
    connect(&store, &AsyncStore::reopened, this, [this] {
        // A restored backup lacks the later changes.
        m_done.clear();
        m_undone.clear();
    });
    connect(&store, &AsyncStore::changed, this, &UndoStack::nameNext);
}

void UndoStack::undo()
{
    afterWrites([this] {
        if (m_done.isEmpty())
            m_store.announce(tr("Nothing to undo here. Activity can revert any earlier change."));
        else
            revertLast(m_done, m_undone, &UndoStack::undone);
    });
}

void UndoStack::redo()
{
    afterWrites([this] {
        if (!m_undone.isEmpty())
            revertLast(m_undone, m_done, &UndoStack::redone);
    });
}

void UndoStack::afterWrites(const std::function<void()> &act)
{
    m_store.write(this, [](Store &) -> Result<> { return {}; }, [act] { act(); });
}

void UndoStack::revertLast(QList<Step> &from, QList<Step> &to, void (UndoStack::*signal)(const QString &))
{
    struct Reverted
    {
        ChangeId change = 0;
        QString name;
    };
    const Step step = from.takeLast();
    m_store.write(
        this,
        [step](Store &store) -> Result<Reverted> {
            const QString name = step.name(store);
            const auto undone = History(store, Caller::window()).undo(step.change);
            RETURN_IF_FAILED(undone);
            return Reverted{undone->change, name};
        },
        [this, step, &from, &to, signal](const Result<Reverted> &reverted) {
            if (reverted) {
                to.append({reverted->change, step.description});
                emit(this->*signal)(reverted->name);
            } else {
                if (reverted.error().code == ErrorCode::Busy)
                    from.append(step);
                m_store.report(reverted.error());
            }
            nameNext();
        });
}

void UndoStack::nameNext()
{
    using Names = std::pair<QString, QString>;
    m_store.read(
        m_naming, this,
        [done = m_done.value(m_done.size() - 1), undone = m_undone.value(m_undone.size() - 1)](
            Store &store) -> Result<Names> { return Names{done.name(store), undone.name(store)}; },
        [this](const Names &names) { emit nextNamed(names.first, names.second); });
}

} // namespace daybook

#include "core/transfer/ReadAhead.h"

#include <QScopeGuard>
#include <QScopedValueRollback>

#include <condition_variable>
#include <future>
#include <mutex>
#include <variant>

namespace daybook::transfer {
namespace {

constexpr qsizetype MostCharactersAhead = 1'000'000;
/// What an item counts for besides its text.
constexpr qsizetype ItemOverhead = 500;

/// Holds what the reader has found until the writer takes it.
class Conveyor final : public RecordSink
{
public:
    struct Load
    {
        std::vector<std::variant<Incoming, SkippedRecord, QString>> items;
        qsizetype characters = 0;
        qint64 done = 0;
        qint64 total = 0;
        bool isLast = false;
    };

    Conveyor(const Source &source, const ReadAheadTarget &target) : m_source(source), m_prepare(target.prepare) {}

    void add(Incoming record) override
    {
        if (!m_prepare(record))
            return;
        const qsizetype characters = record.content.body.size();
        put(std::move(record), characters);
    }
    void skip(const QString &where, const QString &reason) override { put(SkippedRecord{where, reason}, 0); }
    void remark(const QString &sentence) override { put(sentence, 0); }

    void endReading()
    {
        change([this] { m_load.isLast = true; });
    }
    void abandon()
    {
        change([this] { m_isAbandoned = true; });
    }

    /// All that there is, after a short wait for a worthwhile load.
    Load take()
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait_for(lock, 20ms, [this] { return m_load.isLast || isFull(); });
        m_changed.notify_all();
        return std::exchange(m_load, {});
    }

private:
    bool isFull() const { return m_load.characters >= MostCharactersAhead; }

    void change(const std::function<void()> &how)
    {
        const std::scoped_lock lock(m_mutex);
        how();
        m_changed.notify_all();
    }

    template <typename Item>
    void put(Item item, qsizetype characters)
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return m_isAbandoned || !isFull(); });
        if (m_isAbandoned)
            throw StorageFailure{{ErrorCode::Cancelled, {}}};
        m_load.items.emplace_back(std::move(item));
        m_load.characters += characters + ItemOverhead;
        const bool countsItself = m_source.total > 0 || !m_source.text;
        m_load.done = countsItself ? m_source.done : m_source.text->position();
        m_load.total = countsItself ? m_source.total : m_source.text->size();
        if (isFull())
            m_changed.notify_all();
    }

    const Source &m_source;
    std::function<bool(Incoming &)> m_prepare;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    Load m_load;
    bool m_isAbandoned = false;
};

} // namespace

Result<> readAhead(const Reader &reader, Source &source, const ReadAheadTarget &target)
{
    Conveyor conveyor(source, target);
    auto reading = std::async(std::launch::async, [&] {
        const auto end = qScopeGuard([&conveyor] { conveyor.endReading(); });
        source.done = 0;
        if (source.text)
            source.text->rewind();
        // A connection belongs to its thread. One snapshot serves all tables, since the other tool may be writing.
        std::optional<Connection> database;
        if (source.database)
            database.emplace(source.database->path(), Connection::Mode::ReadOnly).execute("BEGIN");
        const QScopedValueRollback own(source.database, database ? &*database : nullptr);
        return reader.read(source, conveyor);
    });
    const auto release = qScopeGuard([&conveyor] { conveyor.abandon(); });

    ProgressMeter meter(source.options.task);
    for (bool hasMore = true; hasMore; target.pause()) {
        Conveyor::Load load = conveyor.take();
        hasMore = !load.isLast;
        meter.reach(load.done, load.total);
        for (auto &item : load.items) {
            target.pause();
            if (auto *record = std::get_if<Incoming>(&item))
                target.sink.add(std::move(*record));
            else if (const auto *skipped = std::get_if<SkippedRecord>(&item))
                target.sink.skip(skipped->where, skipped->reason);
            else
                target.sink.remark(std::get<QString>(item));
        }
    }
    return reading.get();
}

} // namespace daybook::transfer

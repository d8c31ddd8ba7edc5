#include "core/receipts/HintRests.h"

#include "core/platform/Paths.h"
#include "core/platform/StateFile.h"

namespace daybook {
namespace {

constexpr auto FirstRest = 30 * 24h;
constexpr qint64 MostDoublings = 6;

struct Rest
{
    qint64 count = 0;
    Instant end{};
};

using Rests = QMap<std::pair<QString, RecordId>, Rest>;

/// Each line has the occasion, the record, the count and the end.
Rests readRests(const QString &path)
{
    Rests rests;
    for (const QByteArray &line : readStateFile(path).split('\n')) {
        if (const QByteArrayList fields = line.split(' '); fields.size() >= 4) {
            rests.insert({QString::fromLatin1(fields[0]), fields[1].toLongLong()},
                         {fields[2].toLongLong(), Instant(std::chrono::microseconds(fields[3].toLongLong()))});
        }
    }
    return rests;
}

Result<> writeRests(const QString &path, const Rests &rests)
{
    QString text;
    for (const auto &[key, rest] : rests.asKeyValueRange()) {
        if (rest.count > 0)
            text += u"%1 %2 %3 %4\n"_s.arg(key.first)
                        .arg(key.second)
                        .arg(rest.count)
                        .arg(qint64{rest.end.time_since_epoch().count()});
    }
    return writeStateFile(path, text.toLatin1());
}

} // namespace

HintRests::HintRests(const QString &storePath)
    : m_path(paths::stateFolder() + u"/receipts/"_s + paths::storeKey(storePath) + u"/rests"_s)
{
}

QSet<RecordId> HintRests::resting(Occasion occasion, Instant now) const
{
    QSet<RecordId> records;
    const Rests rests = readRests(m_path);
    for (const auto &[key, rest] : rests.asKeyValueRange()) {
        if (key.first == occasionName(occasion) && rest.end > now)
            records.insert(key.second);
    }
    return records;
}

Result<Instant> HintRests::begin(RecordId record, Occasion occasion, Instant now) const
{
    Rests rests = readRests(m_path);
    Rest &rest = rests[{occasionName(occasion), record}];
    if (rest.end <= now) {
        rest = {rest.count + 1, now + FirstRest * (qint64{1} << std::clamp<qint64>(rest.count, 0, MostDoublings))};
        RETURN_IF_FAILED(writeRests(m_path, rests));
    }
    return rest.end;
}

Result<> HintRests::withdraw(RecordId record, Occasion occasion) const
{
    Rests rests = readRests(m_path);
    Rest &rest = rests[{occasionName(occasion), record}];
    rest = {rest.count - 1, {}};
    return writeRests(m_path, rests);
}

} // namespace daybook

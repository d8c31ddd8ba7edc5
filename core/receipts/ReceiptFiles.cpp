#include "core/receipts/ReceiptFiles.h"

#include "core/base/Json.h"
#include "core/base/Secrets.h"
#include "core/base/Text.h"
#include "core/platform/Paths.h"
#include "core/platform/StateFile.h"

#include <QCryptographicHash>
#include <QDir>

#include <array>

namespace daybook {
namespace {

constexpr std::array OccasionNames{"brief"_L1,   "handoff"_L1, "prompt"_L1,  "file"_L1,
                                   "failure"_L1, "tool"_L1,    "command"_L1, "compaction"_L1};
/// A call may wait for the user's permission while other conversations make theirs.
constexpr qsizetype MostExpectedCalls = 200;

QString receiptField(const QString &text)
{
    return oneLine(text, ReceiptFiles::FieldLength);
}

// The first line of a file is JSON. Each further one is a Telling with tabs between its fields, which is read several
// times faster, and every hint reads them all.

QByteArray receiptBytes(const ReceiptFile &receipt)
{
    QByteArray bytes = QByteArray::fromStdString(dumpJson({{"conversation", receipt.conversation},
                                                           {"client", receipt.client},
                                                           {"project", receipt.project},
                                                           {"branch", receipt.branch},
                                                           {"started", receipt.started.time_since_epoch().count()},
                                                           {"cut", receipt.isCut}}));
    for (const Telling &each : receipt.tellings) {
        const QByteArrayList fields{QByteArray::number(qint64{each.time.time_since_epoch().count()}),
                                    occasionName(each.occasion).toLatin1(),
                                    QByteArray::number(each.record),
                                    each.uid.toByteArray(QUuid::WithoutBraces),
                                    each.agent.toUtf8(),
                                    each.detail.toUtf8()};
        bytes.append('\n').append(fields.join('\t'));
    }
    return bytes;
}

ReceiptFile readReceipt(const QByteArray &bytes)
{
    if (bytes.isEmpty())
        return {};
    const QByteArrayList lines = bytes.split('\n');
    const Json heading = parseJson(lines.first().toStdString()).value_or(Json());
    const Json &started = member(heading, "started");
    ReceiptFile receipt{textMember(heading, "conversation"), textMember(heading, "client"),
                        textMember(heading, "project"),
                        Instant(std::chrono::microseconds(started.is_number_integer() ? started.get<qint64>() : 0)),
                        member(heading, "cut") == true};
    receipt.branch = textMember(heading, "branch");
    for (const QByteArray &line : lines.mid(1)) {
        const QByteArrayList fields = line.split('\t');
        const qsizetype occasion =
            std::ranges::find(OccasionNames, QLatin1StringView(fields.value(1))) - OccasionNames.begin();
        if (fields.size() < 6 || occasion == std::ssize(OccasionNames))
            continue;
        receipt.tellings.append({Instant(std::chrono::microseconds(fields[0].toLongLong())), Occasion(occasion),
                                 fields[2].toLongLong(), QUuid::fromString(QLatin1StringView(fields[3])),
                                 QString::fromUtf8(fields[4]), QString::fromUtf8(fields[5])});
    }
    return receipt;
}

/// The lines of one agent since its last compaction.
QList<Telling> rememberedBy(const ReceiptFile &receipt, const QString &agent)
{
    QList<Telling> remembered;
    for (const Telling &each : receipt.tellings) {
        if (each.agent != agent)
            continue;
        if (each.occasion == Occasion::Compaction)
            remembered.clear();
        else
            remembered.append(each);
    }
    return remembered;
}

void addTellings(ReceiptFile &receipt, const Telling &shared, const QList<Record> &records)
{
    QSet<QUuid> listed;
    for (const Telling &each : rememberedBy(receipt, shared.agent)) {
        if (each.occasion == shared.occasion && each.detail == shared.detail)
            listed.insert(each.uid);
    }
    for (const Record &record : records) {
        if (listed.contains(record.uid))
            continue;
        listed.insert(record.uid);
        receipt.tellings.append({shared.time, shared.occasion, record.id, record.uid, shared.agent, shared.detail});
    }
}

Telling sharedTelling(const Audience &audience, Occasion occasion, QString detail, Instant now)
{
    if (occasion == Occasion::File)
        maskSecrets(detail);
    return {.time = now, .occasion = occasion, .agent = receiptField(audience.agent), .detail = receiptField(detail)};
}

/// Newest first.
QFileInfoList receiptFilesIn(const QString &folder)
{
    return QDir(folder).entryInfoList({u"*.receipt"_s}, QDir::Files, QDir::Time);
}

} // namespace

QString occasionName(Occasion occasion)
{
    return OccasionNames.at(size_t(occasion));
}

QSet<RecordId> ReceiptFile::toldTo(const QString &agent) const
{
    QSet<RecordId> told;
    for (const Telling &each : rememberedBy(*this, receiptField(agent)))
        told.insert(each.record);
    return told;
}

Instant ReceiptFile::lastCompaction() const
{
    const auto last = std::find_if(tellings.crbegin(), tellings.crend(), [](const Telling &each) {
        return each.occasion == Occasion::Compaction && each.agent.isEmpty();
    });
    return last == tellings.crend() ? Instant() : last->time;
}

ReceiptFiles::ReceiptFiles(const QString &storePath)
    : m_folder(paths::stateFolder() + u"/receipts/"_s + paths::storeKey(storePath))
{
}

QString ReceiptFiles::keyOf(const QString &conversation)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(conversation.toUtf8(), QCryptographicHash::Sha256).first(16).toHex());
}

QString ReceiptFiles::pathOf(const QString &conversation) const
{
    return m_folder + u'/' + keyOf(conversation) + u".receipt"_s;
}

Result<FileLock> ReceiptFiles::lock() const
{
    RETURN_IF_FAILED(paths::makePrivateFolder(m_folder));
    return FileLock::acquire(m_folder + u"/files.lock"_s, 5s);
}

ReceiptFile ReceiptFiles::get(const QString &conversation) const
{
    return readReceipt(readStateFile(pathOf(conversation)));
}

QList<std::pair<ReceiptFile, Instant>> ReceiptFiles::headings() const
{
    QList<std::pair<ReceiptFile, Instant>> all;
    for (const QFileInfo &file : receiptFilesIn(m_folder)) {
        QByteArray bytes = readStateFile(file.filePath());
        if (const qsizetype end = bytes.indexOf('\n'); end >= 0)
            bytes.remove(end, bytes.lastIndexOf('\n') - end);
        ReceiptFile receipt = readReceipt(bytes);
        const Instant last = receipt.tellings.isEmpty() ? receipt.started : receipt.tellings.takeLast().time;
        if (!receipt.conversation.isEmpty())
            all.append({receipt, last});
    }
    return all;
}

Result<> ReceiptFiles::update(const QString &conversation, Instant now,
                              const std::function<void(ReceiptFile &)> &change) const
{
    if (conversation.isEmpty()) { // There is nobody to keep it for.
        ReceiptFile blank;
        change(blank);
        return {};
    }
    const auto held = lock();
    RETURN_IF_FAILED(held);
    const QByteArray before = readStateFile(pathOf(conversation));
    ReceiptFile receipt = readReceipt(before);
    if (receipt.conversation.isEmpty())
        receipt = {.conversation = conversation, .started = now};
    change(receipt);
    if (receipt.tellings.size() > MostLines) {
        receipt.tellings = receipt.tellings.last(MostLines);
        receipt.isCut = true;
    }
    const QByteArray after = receiptBytes(receipt);
    return after == before ? Result<>() : writeStateFile(pathOf(conversation), after);
}

Result<> ReceiptFiles::begin(const QString &conversation, const QString &client, const QString &project, Instant now,
                             const QString &branch) const
{
    return update(conversation, now, [&](ReceiptFile &receipt) {
        receipt.client = client;
        receipt.project = project;
        receipt.branch = branch;
    });
}

Result<> ReceiptFiles::add(const Audience &audience, Occasion occasion, const QString &detail,
                           const QList<Record> &records, Instant now) const
{
    const bool hasNoRecord = occasion == Occasion::Handoff || occasion == Occasion::Compaction;
    if (records.isEmpty() && !hasNoRecord)
        return {};
    const Telling shared = sharedTelling(audience, occasion, detail, now);
    return update(audience.conversation, now, [&](ReceiptFile &receipt) {
        addTellings(receipt, shared, hasNoRecord ? QList<Record>(1) : records);
    });
}

Result<QSet<RecordId>> ReceiptFiles::claim(const Audience &audience, Occasion occasion, const QString &detail,
                                           const QList<Record> &records, Instant now) const
{
    const Telling shared = sharedTelling(audience, occasion, detail, now);
    QSet<RecordId> claimed;
    RETURN_IF_FAILED(update(audience.conversation, now, [&](ReceiptFile &receipt) {
        QList<Record> untold = records;
        untold.removeIf([told = receipt.toldTo(audience.agent)](const Record &each) { return told.contains(each.id); });
        addTellings(receipt, shared, untold);
        for (const Record &record : std::as_const(untold))
            claimed.insert(record.id);
    }));
    return claimed;
}

Result<> ReceiptFiles::expectCall(const QString &callId, const Audience &audience) const
{
    if (callId.isEmpty() || audience.conversation.isEmpty())
        return {};
    const auto held = lock();
    RETURN_IF_FAILED(held);
    const QString path = m_folder + u"/calls"_s;
    QByteArrayList lines = readStateFile(path).split('\n');
    const QStringList fields{receiptField(callId), receiptField(audience.conversation), receiptField(audience.agent)};
    lines.prepend(fields.join(u'\t').toUtf8());
    return writeStateFile(path, lines.mid(0, MostExpectedCalls).join('\n'));
}

std::optional<Audience> ReceiptFiles::callerOf(const QString &callId) const
{
    const QByteArray start = receiptField(callId).toUtf8() + '\t';
    for (const QByteArray &line : readStateFile(m_folder + u"/calls"_s).split('\n')) {
        if (!line.startsWith(start))
            continue;
        const QStringList fields = QString::fromUtf8(line).split(u'\t');
        return Audience{fields.value(1), fields.value(2)};
    }
    return std::nullopt;
}

Result<> ReceiptFiles::forget(const QSet<QUuid> &records) const
{
    for (const QFileInfo &file : receiptFilesIn(m_folder)) {
        const auto held = lock();
        RETURN_IF_FAILED(held);
        ReceiptFile receipt = readReceipt(readStateFile(file.filePath()));
        if (receipt.tellings.removeIf([&records](const Telling &each) { return records.contains(each.uid); }) > 0)
            RETURN_IF_FAILED(writeStateFile(file.filePath(), receiptBytes(receipt)));
    }
    return {};
}

void ReceiptFiles::prune(Instant now) const
{
    qsizetype place = 0;
    for (const QFileInfo &file : receiptFilesIn(m_folder)) {
        if (++place > MostConversations || toInstant(file.lastModified()) < now - KeptFor)
            QFile::remove(file.filePath());
    }
}

} // namespace daybook

#include "core/records/Identity.h"

#include "core/time/TimeText.h"

#include <QCryptographicHash>

namespace daybook {

QUuid derivedUid(const QStringList &parts)
{
    QByteArray text;
    for (const QString &part : parts) {
        const QByteArray bytes = part.toUtf8();
        text += QByteArray::number(bytes.size()) + ':' + bytes;
    }
    QByteArray bits = QCryptographicHash::hash(text, QCryptographicHash::Sha256).left(16);
    bits[6] = char((bits[6] & 0x0f) | 0x80); // A UUID of version 8, which is for uses such as this.
    bits[8] = char((bits[8] & 0x3f) | 0x80);
    return QUuid::fromRfc4122(bits);
}

QUuid entryUid(const Content &entry, qint64 ordinal)
{
    return derivedUid({u"entry"_s, sqlTime(entry.createdAt), entry.title, entry.body, QString::number(ordinal)});
}

void rememberVersion(Connection &sql, RecordId entry, const Content &version)
{
    rememberFingerprint(sql, entry, entryUid(version));
}

void rememberFingerprint(Connection &sql, RecordId entry, const QUuid &fingerprint)
{
    sql.execute("INSERT OR IGNORE INTO earlier_versions VALUES(?, ?)", fingerprint, entry);
}

QList<RecordId> entriesThatOnceRead(Connection &sql, const Content &version)
{
    return sql.column("SELECT record FROM earlier_versions WHERE fingerprint = ?", entryUid(version));
}

void forgetVersions(Connection &sql, RecordId entry)
{
    sql.execute("DELETE FROM earlier_versions WHERE record = ?", entry);
}

bool hasEarlierVersions(Connection &sql)
{
    return sql.value("SELECT 1 FROM earlier_versions").has_value();
}

bool isUnheardOf(Connection &sql, const QUuid &uid)
{
    return !sql.value(
        "SELECT 1 FROM records WHERE uid = ? UNION ALL SELECT 1 FROM earlier_versions WHERE fingerprint = ?", uid, uid);
}

} // namespace daybook

#include "core/connect/HttpToken.h"

#include "core/platform/FileLock.h"
#include "core/platform/Paths.h"
#include "core/platform/StateFile.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRandomGenerator>

#include <array>

namespace daybook {

HttpToken::HttpToken(const QString &storePath) : m_key(paths::storeKey(storePath)) {}

QString HttpToken::path() const
{
    return paths::stateFolder() + u"/tokens/"_s + m_key;
}

bool HttpToken::matches(const QByteArray &offered) const
{
    const auto digest = [](const QByteArray &text) {
        return QCryptographicHash::hash(text, QCryptographicHash::Sha256);
    };
    const QByteArray token = readStateFile(path()).trimmed();
    return !token.isEmpty() && digest(token) == digest(offered);
}

Result<QString> HttpToken::make(bool replaces) const
{
    RETURN_IF_FAILED(paths::makePrivateFolder(QFileInfo(path()).path()));
    // Of two programs that start together, each would hand out its own.
    const auto lock = FileLock::acquire(path() + u".lock"_s, std::chrono::seconds(5));
    RETURN_IF_FAILED(lock);
    QByteArray token = readStateFile(path()).trimmed();
    if (replaces || token.isEmpty()) {
        std::array<quint32, 8> words{};
        QRandomGenerator::system()->generate(words.begin(), words.end());
        token = QByteArray(reinterpret_cast<const char *>(words.data()), sizeof words).toHex();
        RETURN_IF_FAILED(writeStateFile(path(), token + '\n'));
    }
    return QString::fromLatin1(token);
}

} // namespace daybook

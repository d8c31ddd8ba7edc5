#include "tests/support/TempStore.h"

#include "core/time/TimeText.h"

#include <QDir>
#include <QFile>

namespace daybook::test {

Instant utc(const char *text)
{
    return parseIsoTime(QString::fromLatin1(text), QTimeZone::utc()).value();
}

void TempStore::startFrom(const QString &file) const
{
    writeFile(store.path(), readFile(file));
}

Result<merge::Outcome> mergeFile(Store &store, const QString &path, const Caller &caller, const Task &task)
{
    Result<merge::Outcome> outcome;
    RETURN_IF_FAILED(merge::readSource(store, path, [&](Connection &source) -> Result<> {
        outcome = store.write({caller, Action::Merge, WriteStyle::AllOrNothing, task},
                              [&](Transaction &tx) { return merge::mergeStore(tx, source); });
        return {};
    }));
    RETURN_IF_FAILED(store.scrub());
    return outcome;
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("Cannot read " + path.toStdString());
    return file.readAll();
}

void writeFile(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    if (!QDir().mkpath(QFileInfo(path).path()) || !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw std::runtime_error("Cannot write " + path.toStdString());
}

} // namespace daybook::test

#include "core/storage/Connection.h"

#include "core/base/Text.h"
#include "core/platform/Heap.h"
#include "core/platform/Paths.h"

#include <QDir>
#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUrl>

#include <atomic>

namespace daybook {
namespace {

/// SQLite's primary result codes. Its header is not used, since Qt may bundle another SQLite.
enum SqliteCode {
    Permission = 3,
    Busy = 5,
    Locked = 6,
    ReadOnly = 8,
    Io = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    NotADatabase = 26
};

[[noreturn]] void fail(const QSqlError &error, const QString &path)
{
    const auto failure = [&](ErrorCode code, const QString &message) {
        return StorageFailure{{code, message.arg(path, error.databaseText()), path}};
    };
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case Busy:
    case Locked:
        throw failure(ErrorCode::Busy, tr("%1 is busy with another program (%2). Nothing was changed; try again."));
    case Corrupt:
    case NotADatabase:
        throw failure(ErrorCode::Damaged, tr("%1 is damaged or is not a database (%2). It was left untouched."));
    case Full:
    case Io:
        throw failure(
            ErrorCode::Unavailable,
            tr("The disk that holds %1 is full or failing (%2). Nothing was changed; make room and try again."));
    case Permission:
    case ReadOnly:
    case CannotOpen:
        throw failure(ErrorCode::Unavailable,
                      tr("%1 cannot be opened for writing (%2). Check that neither it nor its folder is read-only."));
    default:
        throw failure(ErrorCode::Unavailable, tr("SQLite failed on %1: %2."));
    }
}

bool isLargeValue(const QVariant &value)
{
    constexpr qsizetype Large = 50'000;
    const int type = value.typeId();
    return (type == QMetaType::QString && value.toString().size() > Large)
           || (type == QMetaType::QByteArray && value.toByteArray().size() > Large);
}

QString placeholderName(qsizetype place)
{
    const auto nameOf = [](qsizetype number) { return u":p"_s + QString::number(number); };
    static const QStringList usual = [&nameOf] {
        QStringList names;
        while (names.size() < 32)
            names.append(nameOf(names.size()));
        return names;
    }();
    return place < usual.size() ? usual.at(place) : nameOf(place);
}

/// Gives each `?` a name. Binding by place makes Qt format one for every value, which costs a large import a tenth.
QString withNamedPlaceholders(std::string_view sql)
{
    QString named;
    qsizetype place = 0;
    bool inLiteral = false;
    for (const QChar unit : fromUtf8(sql)) {
        inLiteral = inLiteral != (unit == u'\'');
        named += unit == u'?' && !inLiteral ? placeholderName(place++) : unit;
    }
    return named;
}

} // namespace

QString sqlList(std::span<const qint64> numbers)
{
    QStringList texts;
    for (const qint64 number : numbers)
        texts.append(QString::number(number));
    return u'[' + texts.join(u',') + u']';
}

Rows::Rows(std::shared_ptr<QSqlQuery> query, const QString &path) : m_query(std::move(query)), m_path(path) {}

Rows::~Rows()
{
    m_query->finish();
}

bool Rows::next()
{
    if (m_query->next())
        return true;
    if (const QSqlError error = m_query->lastError(); error.isValid())
        fail(error, m_path);
    return false;
}

QVariant Rows::value(int column) const
{
    return m_query->value(column);
}

QString Rows::text(int column) const
{
    const QVariant cell = value(column);
    if (cell.typeId() != QMetaType::QByteArray)
        return cell.toString();
    const QByteArray utf8 = cell.toByteArray();
    return fromUtf8({utf8.constData(), size_t(utf8.size())});
}

Connection::Connection(const QString &path, Mode mode) : m_path(path)
{
    static std::atomic<quint64> made = 0;
    m_name = u"daybook-%1"_s.arg(++made);
    if (!QSqlDatabase::isDriverAvailable(u"QSQLITE"_s))
        throw StorageFailure{
            {ErrorCode::Unavailable,
             tr("Qt's SQLite driver is missing. Install Daybook again, or on Debian libqt6sql6-sqlite.")}};

    open(paths::forLibrary(path), mode);
    if (mode == Mode::ReadWrite)
        return;
    const Result<> read = guarded([this]() -> Result<> {
        execute("PRAGMA schema_version");
        return {};
    });
    if (read || read.error().code != ErrorCode::Unavailable)
        return;
    close();
    // Without a WAL the file is whole by itself, and what keeps this program from making one keeps others too.
    const bool hasWal = QFileInfo(path + u"-wal"_s).size() > 0 || QFileInfo(path + u"-journal"_s).size() > 0;
    const QString name = QDir::toNativeSeparators(paths::forLibrary(QFileInfo(path).absoluteFilePath()));
    open(u"file:"_s + QString::fromLatin1(QUrl::toPercentEncoding(name, "/"))
             + (hasWal ? u"?mode=ro&readonly_shm=1"_s : u"?mode=ro&immutable=1"_s),
         mode);
}

Connection::~Connection()
{
    close();
}

void Connection::open(const QString &location, Mode mode)
{
    m_location = location;
    QSqlError error;
    {
        QSqlDatabase database = QSqlDatabase::addDatabase(u"QSQLITE"_s, m_name);
        database.setDatabaseName(location);
        database.setConnectOptions(mode == Mode::ReadOnly ? u"QSQLITE_OPEN_URI;QSQLITE_OPEN_READONLY"_s
                                                          : u"QSQLITE_OPEN_URI"_s);
        if (database.open())
            return;
        error = database.lastError();
    }
    close();
    fail(error, m_path);
}

void Connection::close()
{
    m_statements.clear();
    QSqlDatabase::removeDatabase(m_name);
}

bool Connection::hasTable(const QString &name)
{
    return value("SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = ?", name).has_value();
}

void Connection::renameTable(const std::string &from, const std::string &to)
{
    // Otherwise a broken view of another program's would fail it.
    execute("PRAGMA legacy_alter_table = ON");
    execute("ALTER TABLE main." + from + " RENAME TO " + to);
}

void Connection::growCache()
{
    m_hasGrownCache = true;
    execute("PRAGMA cache_size = -98304");
}

void Connection::shrinkCache()
{
    if (!std::exchange(m_hasGrownCache, false))
        return;
    // It runs after a commit, which a failure here must not seem to undo.
    (void)guarded([this]() -> Result<> {
        execute(UsualCache);
        return {};
    });
    releaseFreeMemory();
}

QVariant Connection::toSql(const QString &text)
{
    if (text.isEmpty())
        return u""_s;
    // SQLite takes a leading U+FEFF or U+FFFE for a byte order mark, so give it a real one to consume.
    if (text.front() == QChar::ByteOrderMark || text.front() == QChar::ByteOrderSwapped)
        return QString(QChar(QChar::ByteOrderMark) + text);
    return text;
}

QVariant Connection::toSql(const QByteArray &bytes)
{
    return bytes.isNull() ? QByteArray("") : bytes;
}

std::shared_ptr<QSqlQuery> Connection::run(std::string_view sql, std::initializer_list<QVariant> values)
{
    const auto cached = m_statements.find(sql);
    const bool isFree = cached != m_statements.end() && cached->second.use_count() == 1;
    std::shared_ptr<QSqlQuery> query = isFree ? cached->second : nullptr;
    if (!query) {
        query = std::make_shared<QSqlQuery>(QSqlDatabase::database(m_name, false));
        query->setForwardOnly(true);
        if (!query->prepare(withNamedPlaceholders(sql)))
            fail(query->lastError(), m_path);
        // Many pragmas act when they are prepared, not when they run. This one is asked at every call.
        if (!sql.starts_with("PRAGMA") || sql == "PRAGMA user_version")
            m_statements.emplace(sql, query);
    }
    // A statement holds on to its values, in Qt and twice over in SQLite, until it runs again.
    if (const auto kept = std::ranges::any_of(values, isLargeValue) ? m_statements.find(sql) : m_statements.end();
        kept != m_statements.end())
        m_statements.erase(kept);
    qsizetype place = 0;
    for (const QVariant &value : values)
        query->bindValue(placeholderName(place++), value);
    if (!query->exec()) {
        const QSqlError error = query->lastError();
        query->finish();
        fail(error, m_path);
    }
    return query;
}

qint64 Connection::rowsChanged(const std::shared_ptr<QSqlQuery> &query)
{
    const qint64 count = query->numRowsAffected();
    query->finish();
    return count;
}

qint64 Connection::insertedId(const std::shared_ptr<QSqlQuery> &query)
{
    const qint64 id = query->lastInsertId().toLongLong();
    query->finish();
    return id;
}

} // namespace daybook

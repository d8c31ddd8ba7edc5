#pragma once

#include "core/storage/StorageFailure.h"
#include "core/time/Clock.h"

#include <QUuid>
#include <QVariant>

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

class QSqlQuery;

namespace daybook {

/// An enumerator as SQL text. A partial index serves only a statement that spells its condition out.
template <typename Enum>
    requires std::is_enum_v<Enum>
std::string sqlLiteral(Enum value)
{
    return std::to_string(static_cast<qint64>(value));
}

/// Numbers as one value, for `IN (SELECT value FROM json_each(?))`.
QString sqlList(std::span<const qint64> numbers);

/// The rows of one running statement. Its destructor ends the statement, which releases the snapshot.
class Rows
{
public:
    explicit Rows(std::shared_ptr<QSqlQuery> query, const QString &path);
    ~Rows();
    Q_DISABLE_COPY_MOVE(Rows)

    const QString &path() const { return m_path; }
    bool next();
    QVariant value(int column) const;
    bool isNull(int column) const { return value(column).isNull(); }
    qint64 integer(int column) const { return value(column).toLongLong(); }
    /// Exact only for a column that is cast to BLOB: SQLite's own conversion replaces U+FFFE and U+FFFF.
    QString text(int column) const;
    QByteArray bytes(int column) const { return value(column).toByteArray(); }
    QUuid uuid(int column) const { return QUuid::fromRfc4122(bytes(column)); }
    Instant time(int column) const { return Instant(std::chrono::microseconds(integer(column))); }

private:
    std::shared_ptr<QSqlQuery> m_query;
    const QString &m_path;
};

/// One SQLite connection, which belongs to the thread that made it. Statements are prepared once and values are
/// always bound. Every member throws StorageFailure.
class Connection
{
public:
    enum class Mode {
        ReadWrite,
        /// SQLite makes files beside one in WAL mode even to read it. Where it cannot, this reads without them.
        ReadOnly,
    };

    explicit Connection(const QString &path, Mode mode = Mode::ReadWrite);
    ~Connection();
    Q_DISABLE_COPY_MOVE(Connection)

    /// The statement that sets the page cache of a store, in KiB.
    static constexpr const char *UsualCache = "PRAGMA cache_size = -8000";

    const QString &path() const { return m_path; }
    /// The name that opened the file, by which another connection can attach it.
    const QString &location() const { return m_location; }

    template <typename... Values>
    Rows query(std::string_view sql, const Values &...values)
    {
        return Rows(run(sql, {toSql(values)...}), m_path);
    }

    /// Returns the number of rows changed.
    template <typename... Values>
    qint64 execute(std::string_view sql, const Values &...values)
    {
        return rowsChanged(run(sql, {toSql(values)...}));
    }

    /// Returns the new row's id.
    template <typename... Values>
    qint64 insert(std::string_view sql, const Values &...values)
    {
        return insertedId(run(sql, {toSql(values)...}));
    }

    /// The first column of the first row, unless there is none or it is NULL.
    template <typename T = qint64, typename... Values>
    std::optional<T> value(std::string_view sql, const Values &...values)
    {
        Rows rows = query(sql, values...);
        if (!rows.next() || rows.isNull(0))
            return std::nullopt;
        return qvariant_cast<T>(rows.value(0));
    }

    /// The first column of every row.
    template <typename T = qint64, typename... Values>
    QList<T> column(std::string_view sql, const Values &...values)
    {
        QList<T> all;
        for (Rows rows = query(sql, values...); rows.next();)
            all.append(qvariant_cast<T>(rows.value(0)));
        return all;
    }

    bool hasTable(const QString &name);
    void renameTable(const std::string &from, const std::string &to);
    /// Gives a large write a page cache that holds the indexes with random keys.
    void growCache();
    /// Goes back to the usual cache, if it has grown, and gives the memory back to the system. Never throws.
    void shrinkCache();

private:
    static QVariant toSql(const QString &text); ///< A null QString is empty text; std::nullopt is NULL.
    static QVariant toSql(const QByteArray &bytes);
    static QVariant toSql(const QUuid &uuid) { return uuid.toRfc4122(); }
    static QVariant toSql(Instant time) { return qint64{time.time_since_epoch().count()}; }
    template <typename T>
        requires std::is_integral_v<T> || std::is_enum_v<T>
    static QVariant toSql(T number)
    {
        return static_cast<qint64>(number);
    }
    template <typename T>
    static QVariant toSql(const std::optional<T> &value)
    {
        return value ? toSql(*value) : QVariant();
    }

    void open(const QString &location, Mode mode);
    void close();
    std::shared_ptr<QSqlQuery> run(std::string_view sql, std::initializer_list<QVariant> values);
    static qint64 rowsChanged(const std::shared_ptr<QSqlQuery> &query);
    static qint64 insertedId(const std::shared_ptr<QSqlQuery> &query);

    QString m_path;
    QString m_location;
    QString m_name;
    bool m_hasGrownCache = false;
    std::map<std::string, std::shared_ptr<QSqlQuery>, std::less<>> m_statements;
};

} // namespace daybook

#pragma once

#include <QList>

namespace daybook {

/// How to turn one list of rows into another while touching few of them, so that selection and scrolling survive.
struct RowEdits
{
    struct Run
    {
        int first = 0;
        int count = 0;
        int last() const { return first + count - 1; }
    };

    /// Views do work for every run, so past this many it is quicker to replace all rows.
    static constexpr qsizetype MostRuns = 60;

    /// The keys of each list must be distinct.
    static RowEdits between(const QList<qint64> &before, const QList<qint64> &after, qsizetype mostRuns = MostRuns);

    template <typename T>
    static RowEdits between(const QList<T> &before, const QList<T> &after, qint64 T::*key,
                            qsizetype mostRuns = MostRuns)
    {
        const auto keysOf = [key](const QList<T> &rows) {
            QList<qint64> keys;
            keys.reserve(rows.size());
            for (const T &row : rows)
                keys.append(row.*key);
            return keys;
        };
        return between(keysOf(before), keysOf(after), mostRuns);
    }

    QList<Run> removals;   ///< Rows of the old list, the last first. Apply these first.
    QList<Run> insertions; ///< Rows of the new list, in order.
};

} // namespace daybook

#pragma once

#include <QList>

namespace daybook {

/// Which part of a list to give.
struct Slice
{
    qint64 limit = 20;
    qint64 offset = 0;
};

/// Part of a list, and the length of all of it.
template <typename T>
struct Page
{
    QList<T> items;
    qint64 total = 0;
};

} // namespace daybook

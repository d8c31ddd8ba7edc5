#pragma once

#include "core/transfer/text/Csv.h"

#include <array>

namespace daybook::transfer {

enum class CsvColumn { Date, Time, Project, Title, Body, Tags, Pinned, Private, Updated, Number, Uid };
constexpr size_t CsvColumnCount = size_t(CsvColumn::Uid) + 1;

/// The row of a table that names its columns, and the separator with which it does so.
struct CsvHeader
{
    char separator = ',';
    CsvRow row;
    std::array<std::optional<qsizetype>, CsvColumnCount> indexes;

    /// Looks through the first rows, since a title may stand above it.
    static std::optional<CsvHeader> find(TextFile &text);

    bool has(CsvColumn column) const { return indexes.at(size_t(column)).has_value(); }
    qsizetype knownCount() const;
    /// The names of the columns that are not read.
    QStringList ignoredNames() const;
    /// Empty if the table or the row has no such column.
    QString cell(const CsvRow &of, CsvColumn column) const;
    /// Leaves `text` at the first row below the header.
    void skipIn(TextFile &text) const;
};

} // namespace daybook::transfer

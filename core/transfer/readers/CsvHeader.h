#pragma once

#include "core/transfer/text/Csv.h"

#include <array>

namespace daybook::transfer {

enum class CsvColumn { Date, Time, Project, Title, Body, Tags, Pinned, Private, Updated, Number, Uid, Year, Mood };
constexpr size_t CsvColumnCount = size_t(CsvColumn::Mood) + 1;

/// What a column of this name holds, in any table.
std::optional<CsvColumn> columnNamed(const QString &name);

/// The row of a table that names its columns, and the separator with which it does so.
struct CsvHeader
{
    char separator = ',';
    CsvRow row;
    std::array<std::optional<qsizetype>, CsvColumnCount> indexes;
    bool isDateGuessed = false; ///< No column has a date's name, so the first that holds dates is taken.

    /// Looks through the first rows, since a title may stand above it.
    static std::optional<CsvHeader> find(TextFile &text);

    bool has(CsvColumn column) const { return indexes.at(size_t(column)).has_value(); }
    qsizetype knownCount() const;
    /// The places of the columns that are none of CsvColumn.
    QList<qsizetype> otherColumns() const;
    /// Gives a table without a date column one, if the first rows show which.
    void guessDate(TextFile &text);
    bool isDaylio() const { return has(CsvColumn::Mood); }
    /// Empty if the table or the row has no such column.
    QString cell(const CsvRow &of, CsvColumn column) const;
    /// Leaves `text` at the first row below the header.
    void skipIn(TextFile &text) const;
};

} // namespace daybook::transfer

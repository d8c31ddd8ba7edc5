#pragma once

#include "core/transfer/text/TextFile.h"

namespace daybook::transfer {

struct CsvRow
{
    qint64 line = 0;
    QStringList cells; ///< Those without quotes are trimmed.
    QString fault;     ///< Why the cells cannot be trusted, or empty text.
    bool hasOpenQuote = false;

    bool isBlank() const;
};

/// Reads the next row. False at the end of the file.
bool readCsvRow(TextFile &text, char separator, CsvRow &row);

/// A quoted cell. Text that a spreadsheet would take for a formula gets an apostrophe in front.
QString csvCell(const QString &text);

/// Takes that apostrophe away again.
QString withoutFormulaGuard(const QString &cell);

} // namespace daybook::transfer

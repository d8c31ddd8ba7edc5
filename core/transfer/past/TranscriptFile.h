#pragma once

#include "core/storage/Task.h"
#include "core/transfer/ImportSummary.h"
#include "core/transfer/past/TranscriptFormat.h"

#include <QFileInfo>

namespace daybook::past {

/// Longer lines hold images or a tool's output.
constexpr qsizetype LongestTranscriptLine = qsizetype{16} << 20;

/// All clients whose conversations can be read.
QList<const TranscriptFormat *> transcriptFormats();

/// Whose conversation a file is, by its first lines. Null if nobody's.
const TranscriptFormat *formatOfFile(const QString &path);

struct ReadTranscript
{
    const TranscriptFormat *format = nullptr;
    Transcript transcript;
    QList<SkippedRecord> skippedLines; ///< Broken or too long. A last line that is still being written is neither.
};

/// Fails if the file cannot be read or is no conversation. `onBytes` is told now and then how far it is.
Result<ReadTranscript> readTranscript(const QString &path, const std::function<void(qint64)> &onBytes);

/// Where the conversation was held, from its first lines. Empty if they do not say.
QString workingFolderOf(const QString &path);

} // namespace daybook::past

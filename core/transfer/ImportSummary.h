#pragma once

#include "core/records/Tally.h"
#include "core/transfer/past/ImportedProject.h"

namespace daybook {

struct SkippedRecord
{
    QString where; ///< Such as `line 7`, `id 42` or a file's name.
    QString reason;
};

/// One of the records that an import would add or change.
struct ImportExample
{
    enum class Fate { Added, Changed };

    Fate fate = Fate::Added;
    Kind kind = Kind::Entry;
    QString title; ///< One short line. For a note, the start of its text.

    /// `New entry`, `Changed memory`.
    QString caption() const;
};

/// What an import did, or would do, and how to say it.
struct ImportSummary
{
    QString format;   ///< What the source was taken for, such as `jrnl`.
    QString encoding; ///< What a text file was read as. Empty for a database or a folder.
    bool isPreview = false;
    bool isMerge = false; ///< The source is another Daybook's store.
    Tally added;
    qint64 changed = 0;
    qint64 known = 0; ///< Here already, or deleted here since.
    qint64 skippedCount = 0;
    QList<SkippedRecord> skipped;  ///< The first MostListed of them.
    QStringList remarks;           ///< What else the person should know, in whole sentences.
    ChangeId change = 0;           ///< For undo. Zero for a preview, or if nothing changed.
    QString backup;                ///< The backup that was made before merging another Daybook's store.
    QList<ImportExample> examples; ///< Of a preview: the first few of each fate, the added ones first.

    /// Of conversations and git history, the largest first.
    QList<ImportedProject> projects;
    bool canBePlaced = false; ///< ImportOptions::placement applies to this kind of source.

    static constexpr qsizetype MostListed = 10'000;
    static constexpr qsizetype MostExamples = 4; ///< Of each fate.

    /// Keeps the record's title, if this is a preview that has too few.
    void noteExample(const Record &record, ImportExample::Fate fate);

    bool changesAnything() const { return added.total() > 0 || changed > 0; }
    /// `Imported 25 new entries and 2 new notes`, or `Would import …`.
    QString headline() const;
    /// What was changed, known and skipped, a line each, with at most `mostSkipped` of the skipped records.
    QStringList details(qsizetype mostSkipped = MostListed) const;
    /// `line 7: An entry needs a title.`, a line each, and how many more there are.
    QStringList skippedLines(qsizetype most) const;
    /// The error for a source whose records were all skipped.
    QString whyNothingWasRead() const;
};

} // namespace daybook

#pragma once

#include "core/transfer/readers/Reader.h"

/// Every format that can be imported, and how one is chosen.
namespace daybook::transfer {

/// The reader for a source, or an error that says what the source seems to be.
Result<const Reader *> chooseReader(const Source &source);

/// The refusal of an archive that holds nothing that Daybook reads.
QString archiveAdvice();

extern const Reader claudeJournalReader;
extern const Reader claudeMemReader;
extern const Reader csvReader;
extern const Reader daybookJsonReader;
extern const Reader dayOneBundleReader;
extern const Reader dayOneReader;
extern const Reader engramFolderReader;
extern const Reader engramReader;
extern const Reader hMemoryReader;
extern const Reader jrnlJsonReader;
extern const Reader jrnlOldTextReader;
extern const Reader jrnlTextReader;
extern const Reader markdownFileReader;
extern const Reader markdownFolderReader;
extern const Reader notesToolReader;
extern const Reader serverMemoryReader;

/// What turns any journal of jrnl's into one that can be imported.
constexpr QStringView JrnlExportCommand = u"jrnl --format json --file journal.json";

} // namespace daybook::transfer

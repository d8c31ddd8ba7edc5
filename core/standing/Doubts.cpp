#include "core/standing/Doubts.h"

#include "core/base/Names.h"
#include "core/projects/Projects.h"
#include "core/records/Identity.h"
#include "core/records/Listing.h"
#include "core/records/Succession.h"
#include "core/search/Search.h"
#include "core/search/Similar.h"
#include "core/standing/FileStates.h"
#include "core/storage/LocalValues.h"

namespace daybook {
namespace {

/// A hash, so that it holds nothing of a record that is purged later.
QString dismissalOf(const Doubt &doubt)
{
    const QString other = doubt.earlier ? doubt.earlier->uid.toString() : doubt.goneFiles.join(u'\n');
    return u"dismissed/"_s + derivedUid({u"doubt"_s, doubt.record.uid.toString(), other}).toString(QUuid::Id128);
}

} // namespace

Result<QList<Doubt>> Doubts::goneFiles() const
{
    constexpr qsizetype MostFilesEach = 40;
    const auto places = Projects(m_store, m_caller).checkouts();
    RETURN_IF_FAILED(places);
    if (places->isEmpty())
        return QList<Doubt>();
    auto waiting = m_store.read([this](Connection &sql) -> Result<QList<Record>> {
        QList<Record> records = listing::withFiles(sql, m_caller, RecordsWithFiles);
        records.removeIf([&](const Record &each) { return succession::isReplaced(sql, m_caller, each); });
        return records;
    });
    RETURN_IF_FAILED(waiting);

    QList<Doubt> doubts;
    for (const Workplace &place : *places) {
        // A memory of no project is judged by the first checkout that misses its files.
        QList<Record> here = *waiting;
        here.removeIf(
            [&](const Record &each) { return !each.project.isEmpty() && !isSameProject(each.project, place.project); });
        const QList<QList<FileState>> states = fileStates(place, m_store.options().stateFolder, here, MostFilesEach);
        for (qsizetype index = 0; index < here.size(); ++index) {
            Doubt doubt{.record = here[index]};
            for (const FileState &file : states[index]) {
                if (file.isGone)
                    doubt.goneFiles << file.path;
            }
            if (!doubt.goneFiles.isEmpty() || !doubt.record.project.isEmpty())
                waiting->removeIf([&](const Record &each) { return each.id == doubt.record.id; });
            if (!doubt.goneFiles.isEmpty())
                doubts.append(doubt);
        }
    }
    return doubts;
}

Result<QList<Doubt>> Doubts::duplicates(const std::stop_token &stop) const
{
    const auto latest = Search(m_store, m_caller, stop).entries({}, {.limit = EntriesCompared});
    RETURN_IF_FAILED(latest);
    return m_store.read([&](Connection &sql) -> Result<QList<Doubt>> {
        QList<Doubt> doubts;
        QList<QUuid> later;
        const auto isSettled = [&](const Record &entry) {
            return !entry.source.isEmpty() || succession::isReplaced(sql, m_caller, entry);
        };
        for (const Record &entry : latest->entries) {
            later.append(entry.uid);
            if (stop.stop_requested() || isSettled(entry))
                continue;
            Content probe = entry;
            probe.replaces += later; // Those are not looked at.
            if (const auto copy = findLikeEntries(sql, m_caller, probe).nearCopy;
                copy && isSameProject(copy->project, entry.project) && !isSettled(*copy)
                && entry.createdAt - copy->createdAt <= DuplicatesWithin)
                doubts.append({.type = Doubt::Type::Duplicate, .record = entry, .earlier = copy});
        }
        return doubts;
    });
}

Result<QList<Doubt>> Doubts::list(const std::stop_token &stop) const
{
    const auto gone = goneFiles();
    RETURN_IF_FAILED(gone);
    const auto alike = duplicates(stop);
    RETURN_IF_FAILED(alike);
    return m_store.read([&](Connection &sql) -> Result<QList<Doubt>> {
        QList<Doubt> all = *gone + *alike;
        all.removeIf([&sql](const Doubt &doubt) { return local::value(sql, dismissalOf(doubt)).has_value(); });
        return all;
    });
}

Result<> Doubts::dismiss(const Doubt &doubt)
{
    return m_store.database().write([&doubt](Connection &sql) -> Result<> {
        local::setValue(sql, dismissalOf(doubt), u"1"_s);
        return {};
    });
}

} // namespace daybook

#include "core/transfer/ImportedSources.h"

#include "core/history/Undo.h"
#include "core/platform/Paths.h"
#include "core/records/ChangeLog.h"
#include "core/storage/LocalValues.h"
#include "core/transfer/text/FrontMatter.h"

#include <QDirIterator>

namespace daybook::imported {
namespace {

struct Note
{
    QDateTime readAt;
    QUuid change; ///< Null if there is none to undo.
};

QString valueNameOf(const QString &path)
{
    return u"imported/"_s + QUuid::createUuidV5({}, paths::real(path)).toString(QUuid::Id128);
}

std::optional<Note> standingNote(Connection &sql, const QString &path)
{
    const std::optional<QString> text = local::value(sql, valueNameOf(path));
    if (!text)
        return {};
    const Note note{QDateTime::fromMSecsSinceEpoch(text->section(u' ', 0, 0).toLongLong()),
                    QUuid::fromString(text->section(u' ', 1))};
    return !note.change.isNull() && isUndone(sql, note.change) ? std::nullopt : std::optional(note);
}

bool isWrittenSince(const QString &path, const QDateTime &time)
{
    const auto isNewer = [&time](const QFileInfo &file) { return file.size() > 0 && file.lastModified() > time; };
    if (!QFileInfo(path).isDir())
        return isNewer(QFileInfo(path)) || isNewer(QFileInfo(path + u"-wal"_s));
    for (QDirIterator files(path, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        if (transfer::isMarkdownName(files.next()) && isNewer(files.fileInfo()))
            return true;
    }
    return false;
}

} // namespace

void note(Connection &sql, const QString &path, const QDateTime &readAt, ChangeId change)
{
    const QUuid uid = change == 0 ? standingNote(sql, path).value_or(Note()).change
                                  : changelog::change(sql, change).value_or(Change()).uid;
    local::setValue(sql, valueNameOf(path), QString::number(readAt.toMSecsSinceEpoch()) + u' ' + uid.toString());
}

State stateOf(Connection &sql, const QString &path)
{
    const std::optional<Note> note = standingNote(sql, path);
    if (!note)
        return State::Never;
    return isWrittenSince(path, note->readAt) ? State::Outdated : State::Current;
}

State stateOf(Connection &sql, const QString &path, const QDateTime &writtenAt)
{
    const std::optional<Note> note = standingNote(sql, path);
    return !note ? State::Never : writtenAt > note->readAt ? State::Outdated : State::Current;
}

} // namespace daybook::imported

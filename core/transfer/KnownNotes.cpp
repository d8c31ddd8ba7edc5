#include "core/transfer/KnownNotes.h"

#include "core/base/Names.h"
#include "core/base/Text.h"
#include "core/platform/Paths.h"
#include "core/projects/Repository.h"
#include "core/records/Identity.h"
#include "core/records/RecordTable.h"
#include "core/storage/LocalValues.h"
#include "core/transfer/ImportedSources.h"
#include "core/transfer/Recognition.h"
#include "core/transfer/readers/MarkdownNote.h"

#include <QDir>

namespace daybook::transfer {
namespace {

constexpr auto NoteFoldersValue = "note-folders"_L1;

QString notesValueOf(const QString &key)
{
    return u"notes-of/"_s + shortDigest(key.toUtf8());
}

QString notePlace(const QString &stem)
{
    return shortDigest(memoryNameKey(stem).toUtf8());
}

QUuid derivedNoteUid(const QString &key, const QString &stem)
{
    return derivedUid({u"markdown"_s, key, stem});
}

} // namespace

KnownNotes::KnownNotes(Connection &sql, const NoteFolder &folder, const QString &path, const ImportOptions &options)
    : m_folder(folder),
      m_location(paths::real(folder.root)),
      m_folders(parseJson(local::value(sql, NoteFoldersValue).value_or(QString()).toStdString()).value_or(Json())),
      m_key(keyOfKnownFolder(sql))
{
    if (m_key.isEmpty())
        m_key = newKey(sql, path, options);
    m_seen = seenIn(sql, m_key);
    matchNotes();
}

KnownNotes::SeenByPlace KnownNotes::seenIn(Connection &sql, const QString &key)
{
    SeenByPlace seen;
    for (const QString &line : local::value(sql, notesValueOf(key)).value_or(QString()).split(u'\n')) {
        if (const QStringList parts = line.split(u' '); parts.size() == 4)
            seen.insert(parts[0], {parts[1], parts[2], QUuid::fromString(parts[3])});
    }
    return seen;
}

QString KnownNotes::keyOfKnownFolder(Connection &sql) const
{
    const auto keyWhere = [this](const std::function<bool(const QString &, const Json &)> &holds) {
        for (const auto &[key, known] : m_folders.items()) {
            if (holds(fromUtf8(key), known))
                return fromUtf8(key);
        }
        return QString();
    };
    QString key = keyWhere([this](const QString &, const Json &known) {
        return !m_folder.identity.isEmpty() && textMember(known, "identity") == m_folder.identity;
    });
    if (key.isEmpty())
        key = keyWhere([this](const QString &, const Json &known) { return textMember(known, "path") == m_location; });
    if (!key.isEmpty())
        return key;
    // One that is still where it was is another folder, however alike the two are.
    return keyWhere([&](const QString &each, const Json &known) {
        return !QFileInfo::exists(textMember(known, "path")) && holdsMostOf(seenIn(sql, each));
    });
}

bool KnownNotes::holdsMostOf(const SeenByPlace &seen) const
{
    qsizetype same = 0;
    qsizetype differing = 0;
    for (const NoteFolder::File &note : m_folder.notes) {
        const auto known = seen.constFind(notePlace(withoutMarkdownSuffix(note.path)));
        if (known != seen.cend() && !note.digest.isEmpty())
            ++(known->digest == note.digest ? same : differing);
    }
    return same > differing && (2 * same >= seen.size() || !m_folder.isWhole);
}

QString KnownNotes::newKey(Connection &sql, const QString &path, const ImportOptions &options) const
{
    // Another machine or an earlier release may have used a key that is not listed here. Those used the bare name.
    const bool isImported = imported::stateOf(sql, path) != imported::State::Never;
    for (int number = 1;; ++number) {
        QString key =
            number == 1 && !m_folder.name.isEmpty() ? m_folder.name : m_folder.name + u'/' + QString::number(number);
        if (!m_folders.contains(key.toStdString()) && ((number == 1 && isImported) || fitsRecordsOf(sql, key, options)))
            return key;
    }
}

bool KnownNotes::fitsRecordsOf(Connection &sql, const QString &key, const ImportOptions &options) const
{
    constexpr int MostCompared = 100;
    int same = 0;
    int differing = 0;
    for (const NoteFolder::File &note : m_folder.notes) {
        const std::optional<RecordId> id = records::idOf(sql, derivedNoteUid(key, withoutMarkdownSuffix(note.path)));
        const std::optional<Record> record = id ? records::byId(sql, *id) : std::nullopt;
        if (!record || !record->hasText())
            continue;
        const Result<MarkdownFile> file = readMarkdown(m_folder.root + u'/' + note.path, options);
        if (!file || file->body.trimmed().isEmpty())
            continue;
        const QList<Content> versions = standingVersions(sql, *record);
        ++(std::ranges::find(versions, file->body, &Content::body) != versions.end() ? same : differing);
        if (same + differing == MostCompared)
            break;
    }
    return differing == 0 || same > differing;
}

void KnownNotes::matchNotes()
{
    QList<std::pair<QString, NoteFolder::File>> arrivals;
    QSet<QString> present;
    const auto note = [this](const QString &place, const NoteFolder::File &file, const QUuid &uid) {
        m_seen.insert(place, {file.digest, file.identity, uid});
        m_uids.insert(file.path, uid);
        m_used.insert(uid);
    };
    for (const NoteFolder::File &file : m_folder.notes) {
        QString place = notePlace(withoutMarkdownSuffix(file.path));
        if (present.contains(place)) // a.md beside a.markdown, or a name in two Unicode forms
            place = shortDigest('/' + file.path.toUtf8());
        present.insert(place);
        if (m_seen.contains(place))
            note(place, file, m_seen.value(place).uid);
        else
            arrivals.append({place, file});
    }

    // Where only one note is imported, the others have not gone, so an equal text proves nothing.
    QMultiHash<QString, QString> gone;
    for (auto seen = m_seen.cbegin(); seen != m_seen.cend(); ++seen) {
        m_used.insert(seen->uid);
        if (present.contains(seen.key()))
            continue;
        gone.insert(seen->identity, seen.key());
        if (m_folder.isWhole)
            gone.insert(seen->digest, seen.key());
    }
    gone.remove(QString());
    for (const auto sign : {&NoteFolder::File::identity, &NoteFolder::File::digest}) {
        for (const auto &[place, file] : std::as_const(arrivals)) {
            while (!m_uids.contains(file.path) && gone.contains(file.*sign)) {
                if (const QUuid uid = m_seen.take(gone.take(file.*sign)).uid; !uid.isNull())
                    note(place, file, uid);
            }
        }
    }
    for (const auto &[place, file] : std::as_const(arrivals)) {
        if (!m_uids.contains(file.path))
            note(place, file, unusedUid(withoutMarkdownSuffix(file.path)));
    }
}

/// The one for this path may have moved away with its note.
QUuid KnownNotes::unusedUid(const QString &stem) const
{
    QUuid uid = derivedNoteUid(m_key, stem);
    while (m_used.contains(uid))
        uid = derivedUid({u"markdown after"_s, uid.toString()});
    return uid;
}

QUuid KnownNotes::uidOfNote(const QString &path) const
{
    return m_uids.contains(path) ? m_uids.value(path) : uidOfFolder(withoutMarkdownSuffix(path));
}

QUuid KnownNotes::uidOfFolder(const QString &path) const
{
    const auto seen = m_seen.constFind(notePlace(path));
    return seen == m_seen.cend() ? unusedUid(path) : seen->uid;
}

QString KnownNotes::origin() const
{
    const std::optional<Repository> repository = Repository::containing(m_folder.root);
    const QFileInfo root(m_folder.root);
    const QString name = repository               ? QFileInfo(repository->workTree).fileName()
                         : m_key == m_folder.name ? m_folder.name
                                                  : root.dir().dirName();
    return name.isEmpty() ? u"/"_s : oneLine(name, 60);
}

void KnownNotes::save(Connection &sql) const
{
    if (m_folder.notes.isEmpty())
        return;
    Json folders = m_folders;
    folders[m_key.toStdString()] = {{"path", m_location}, {"identity", m_folder.identity}};
    local::setValue(sql, NoteFoldersValue, fromUtf8(dumpJson(folders)));
    QStringList lines;
    for (auto seen = m_seen.cbegin(); seen != m_seen.cend(); ++seen)
        lines << QStringList{seen.key(), seen->digest, seen->identity, seen->uid.toString()}.join(u' ');
    local::setValue(sql, notesValueOf(m_key), lines.join(u'\n'));
}

} // namespace daybook::transfer

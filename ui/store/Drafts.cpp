#include "ui/store/Drafts.h"

#include "core/platform/FileSystem.h"
#include "core/platform/Paths.h"
#include "core/records/RecordJson.h"

#include <QDir>
#include <QSaveFile>

namespace daybook {
namespace {

QByteArray draftBytes(const Draft &draft)
{
    const Json json = {{"kind", kindName(draft.kind)},
                       {"new", draft.isNew},
                       {"base", patchToJson(Patch::between({}, draft.base))},
                       {"typed", patchToJson(Patch::between(draft.base, draft.typed))}};
    return QByteArray::fromStdString(dumpJson(json));
}

std::optional<Draft> readDraft(const QFileInfo &info)
{
    QFile file(info.filePath());
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const Json json = parseJson(file.readAll().toStdString()).value_or(Json());
    const auto kind = kindNamed(textMember(json, "kind"));
    const auto base = patchFromJson(member(json, "base"));
    const auto typed = patchFromJson(member(json, "typed"));
    if (!kind || !base || !typed)
        return {};
    return Draft{QUuid::fromString(info.baseName()), *kind, member(json, "new") == true, base->appliedTo({}),
                 typed->appliedTo(base->appliedTo({}))};
}

Result<> writeDraft(const QString &path, const Draft &draft)
{
    RETURN_IF_FAILED(paths::makePrivateFolder(QFileInfo(path).path()));
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)
        && file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) && files::writeAll(file, draftBytes(draft))
        && file.commit())
        return {};
    return Error{ErrorCode::Unavailable, tr("Cannot keep a draft in %1: %2").arg(path, file.errorString())};
}

} // namespace

Drafts::Drafts(const StoreOptions &options)
    : m_folder(options.stateFolder + u"/drafts/"_s + paths::storeKey(options.path))
{
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(250ms);
    connect(&m_delay, &QTimer::timeout, this, &Drafts::startWriting);

    for (const QFileInfo &info : QDir(m_folder).entryInfoList({u"*.json"_s}, QDir::Files)) {
        if (const auto draft = readDraft(info))
            m_drafts.insert(draft->key, *draft);
    }
}

Drafts::~Drafts()
{
    flush();
}

QList<Draft> Drafts::ofRecords() const
{
    QList<Draft> drafts = m_drafts.values();
    drafts.removeIf([](const Draft &draft) { return draft.key == QuickAddKey || draft.key == NewNoteKey; });
    return drafts;
}

std::optional<Draft> Drafts::find(const QUuid &key) const
{
    return m_drafts.contains(key) ? std::optional(m_drafts.value(key)) : std::nullopt;
}

void Drafts::keep(const Draft &draft)
{
    m_drafts.insert(draft.key, draft);
    m_unwritten.insert(draft.key);
    // Not started again at each key, or nothing would be written while the typing goes on.
    if (!m_delay.isActive())
        m_delay.start();
}

void Drafts::keepBox(const QUuid &key, Kind kind, const Content &typed)
{
    if (typed.body.trimmed().isEmpty())
        discard(key);
    else
        keep({key, kind, true, {}, typed});
}

void Drafts::discard(const QUuid &key)
{
    m_unwritten.remove(key);
    if (m_drafts.remove(key) > 0)
        m_writer.start([path = fileOf(key)] { QFile::remove(path); });
}

void Drafts::flush()
{
    startWriting();
    m_writer.waitForDone();
}

void Drafts::startWriting()
{
    for (const QUuid &key : std::exchange(m_unwritten, {})) {
        m_writer.start([this, path = fileOf(key), draft = m_drafts.value(key)] {
            if (const auto written = writeDraft(path, draft); !written)
                QMetaObject::invokeMethod(this, [this, error = written.error()] { emit failed(error); });
        });
    }
}

QString Drafts::fileOf(const QUuid &key) const
{
    return m_folder + u'/' + key.toString(QUuid::WithoutBraces) + u".json"_s;
}

} // namespace daybook

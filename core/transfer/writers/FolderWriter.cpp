#include "core/base/Text.h"
#include "core/platform/Paths.h"
#include "core/transfer/ExportJson.h"
#include "core/transfer/text/ExportedFrontMatter.h"
#include "core/transfer/text/FrontMatter.h"
#include "core/transfer/writers/LinkedNames.h"
#include "core/transfer/writers/OutputFile.h"
#include "core/transfer/writers/Writers.h"

#include <QRegularExpression>

namespace daybook::transfer {
namespace {

/// A name that Linux, macOS and Windows all accept, and that an import does not pass over.
QString safeFileName(const QString &text, qsizetype mostBytes)
{
    static const QRegularExpression forbidden(uR"([<>:"/\\|?*\p{Cc}\p{Cn}\x{feff}])"_s);
    static const QRegularExpression edges(uR"(^[. ]+|[. ]+$)"_s);
    static const QRegularExpression reserved(uR"(^(con|prn|aux|nul|com\d|lpt\d|node_modules)\s*(\.|$))"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    QString name = text.left(characterBoundary(text, std::min(text.size(), mostBytes)));
    name = name.simplified().normalized(QString::NormalizationForm_C).replace(forbidden, u"-"_s);
    while (name.toUtf8().size() > mostBytes)
        name.chop(name.back().isLowSurrogate() ? 2 : 1);
    name.remove(edges);
    return name.isEmpty() || name.contains(reserved) ? u'_' + name : name;
}

class ExportFolder
{
public:
    ExportFolder(Selection &selection, QString root)
        : m_selection(selection), m_root(std::move(root)), m_linkedNames(selection)
    {
    }

    /// Writes the record into `folder` and returns its path without `.md`, which is the folder for those below it.
    /// `name` is used unless links call it something.
    QString write(const Record &record, const QString &folder, const QString &name, int depth = 0)
    {
        if (!m_folders.contains(folder)) {
            m_folders.insert(folder);
            if (const Result<> made = paths::makePrivateFolder(m_root + u'/' + folder); !made)
                throw StorageFailure{made.error()};
        }
        const QString linked = m_linkedNames.of(record);
        const qsizetype longest = linked.isEmpty() || depth > 3 ? 100 : 240;
        // Shorter names deep down keep the deepest path within what the system allows.
        QString stem =
            freeStem(folder + u'/' + safeFileName(linked.isEmpty() ? name : linked, depth < 12 ? longest : 30));

        const Json fields =
            exportedJson(record, record.kind == Kind::Memory ? accesses::of(m_selection.sql(), record.id) : Access());
        OutputFile file(m_root + u'/' + stem + u".md"_s);
        file.write(frontMatterText(toFrontMatter(fields, record.kind)));
        file.write(record.body);
        file.close();
        return stem;
    }

private:
    /// Free as a folder and as a file, even where case does not count.
    QString freeStem(const QString &wanted)
    {
        for (qint64 &number = m_uses[wanted.toCaseFolded()];;) {
            QString stem = ++number == 1 ? wanted : u"%1 (%2)"_s.arg(wanted, QString::number(number));
            const QString key = stem.toCaseFolded();
            if (!m_taken.contains(key) && !m_taken.contains(key + u".md"_s)) {
                m_taken << key << key + u".md"_s;
                return stem;
            }
        }
    }

    Selection &m_selection;
    QString m_root;
    LinkedNames m_linkedNames;
    QSet<QString> m_folders;
    QSet<QString> m_taken;
    QHash<QString, qint64> m_uses;
};

} // namespace

void writeMarkdownFolder(Selection &selection, const Clock &clock, const QString &path)
{
    ExportFolder folder(selection, path);
    selection.forEach(Kind::Entry, [&](const Record &entry, int) {
        const QString day = clock.local(entry.createdAt).date().toString(Qt::ISODate);
        folder.write(entry, u"entries/"_s + (day.isEmpty() ? u"0000"_s : day.left(4)), day + u' ' + entry.title);
    });
    QStringList folders{u"memories"_s};
    selection.forEach(Kind::Memory, [&](const Record &memory, int depth) {
        folders.resize(depth + 1);
        folders << folder.write(memory, folders.last(), memory.title, depth);
    });
    selection.forEach(Kind::Note, [&](const Record &note, int) {
        folder.write(note, u"notes"_s, QString::number(note.number) + u' ' + oneLine(note.body, 60));
    });
}

} // namespace daybook::transfer

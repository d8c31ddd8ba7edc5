#include "core/platform/CloudFolders.h"

#include "core/platform/Paths.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace daybook::files {
namespace {

struct CloudService
{
    QStringView name;
    QStringView folders; ///< A pattern for its folder's name, which the name of an account may follow.
    QStringView marks;   ///< Wildcards for what it keeps in that folder, with `|` between them.
};

// ~/.dropbox is that program's settings, and no sign that the home folder is copied.
constexpr auto CloudServices = std::to_array<CloudService>({
    {u"Dropbox", u"Dropbox|.+ Dropbox", u".dropbox.cache|.dropbox"},
    {u"OneDrive", u"OneDrive", u".849C9593-D756-4E56-8D6E-42412F2A707B"},
    {u"Google Drive", u"Google[ -]?Drive|My Drive|GDrive|Insync", u".tmp.drivedownload|.tmp.driveupload"},
    {u"iCloud Drive", u"iCloud ?Drive|Mobile Documents", u""},
    {u"Nextcloud", u"Nextcloud\\d*", u".nextcloudsync.log|.sync_*.db|._sync_*.db"},
    {u"ownCloud", u"ownCloud\\d*", u".owncloudsync.log"},
    {u"Syncthing", u"Syncthing", u".stfolder"},
    {u"Resilio Sync", u"Resilio Sync", u""},
    {u"pCloud", u"pCloud ?Drive", u""},
    {u"MEGA", u"MEGAsync|(?-i)MEGA", u".megaignore"},
    {u"Proton Drive", u"Proton ?Drive", u""},
    {u"Seafile", u"Seafile|SeaDrive", u""},
    {u"Synology Drive", u"SynologyDrive", u".SynologyWorkingDirectory"},
    {u"Box", u"Box Sync|Box-Box", u""},
    {u"Yandex Disk", u"Yandex\\.?Disk", u""},
    {u"Nutstore", u"Nutstore|坚果云", u""},
});

bool isFolderOf(const CloudService &service, const QDir &folder)
{
    // "OneDrive - Contoso", "OneDrive-Personal" and "Dropbox (Work)", but not "dropbox-clone".
    const QRegularExpression name(uR"(^(?i:%1)(?: - .+| ?\(.+\)|-(?:\p{Lu}|\S+@).*| Files)?$)"_s.arg(service.folders));
    if (folder.path() != paths::home() && folder.dirName().contains(name))
        return true;
    const QStringList marks = service.marks.toString().split(u'|', Qt::SkipEmptyParts);
    const QFileInfoList found =
        marks.isEmpty() ? QFileInfoList() : folder.entryInfoList(marks, QDir::AllEntries | QDir::Hidden);
    return std::ranges::any_of(found,
                               [](const QFileInfo &mark) { return mark.fileName() != u".dropbox" || mark.isFile(); });
}

} // namespace

QString cloudServiceOf(const QString &path)
{
    for (QFileInfo place(path); place.absolutePath() != place.absoluteFilePath();
         place = QFileInfo(place.absolutePath())) {
        for (const CloudService &service : CloudServices) {
            if (isFolderOf(service, place.absolutePath()))
                return service.name.toString();
        }
    }
    return {};
}

} // namespace daybook::files

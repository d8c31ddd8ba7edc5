#include "core/capture/EditedFile.h"

#include "core/capture/KeptText.h"
#include "core/platform/Paths.h"
#include "core/projects/Repository.h"

#include <QDir>

namespace daybook {
namespace {

bool isInFolder(const QString &path, const QString &folder)
{
    return path.startsWith(folder + u'/');
}

bool isScratchFile(const QString &path)
{
    const QString home = paths::canonical(paths::home());
    return std::ranges::any_of(QStringList{QDir::tempPath(), u"/tmp"_s, u"/var/tmp"_s}, [&](const QString &spelling) {
        const QString temporary = paths::canonical(spelling);
        return isInFolder(path, temporary) && !(isInFolder(path, home) && isInFolder(home, temporary));
    });
}

} // namespace

std::optional<EditedFile> EditedFile::at(const QString &path, const QString &folder)
{
    // A link is a file of the repository that it lies in, so only the folders above it are followed.
    const QString real = paths::canonicalPlace(path);

    const auto named = [&real](const QString &root) { return kept::line(real.mid(root.size() + 1), kept::PathLength); };
    const auto own = Repository::containing(folder);
    if (const auto its = Repository::containing(paths::existingFolderOf(real))) {
        const bool isOwn = own && own->commonFolder == its->commonFolder;
        return EditedFile{isOwn ? QString() : its->workTree, kept::line(its->branch(), kept::PathLength),
                          named(its->workTree)};
    }
    if (const QString start = paths::canonical(folder); isInFolder(real, start))
        return EditedFile{.name = named(start)};
    if (isScratchFile(real))
        return std::nullopt;
    return EditedFile{.branch = own ? kept::line(own->branch(), kept::PathLength) : QString(),
                      .name = kept::line(real, kept::PathLength)};
}

} // namespace daybook

#include "core/connect/PluginFiles.h"

#include "core/base/Json.h"
#include "core/platform/StateFile.h"

#include <QDirIterator>

namespace daybook::claudecode {
namespace {

constexpr auto BuiltInMarketplace = ":/marketplace"_L1;
constexpr auto LaunchScript = "/scripts/launch.sh"_L1;

void startDirectly(Json &value, const Launch &launch)
{
    if (textMember(value, "command").endsWith(LaunchScript)) {
        value["command"] = launch.program;
        value["args"].insert(value["args"].end(), {"--db", launch.store});
    } else if (value.is_structured()) {
        for (Json &inner : value)
            startDirectly(inner, launch);
    }
}

} // namespace

QMap<QString, QByteArray> pluginFiles(const Launch &launch, System system)
{
    QMap<QString, QByteArray> files;
    for (QDirIterator all(BuiltInMarketplace, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         all.hasNext();) {
        const QString source = all.next();
        QByteArray bytes = readStateFile(source);
        if (system == System::Windows && source.endsWith(LaunchScript))
            continue;
        if (system == System::Windows && source.endsWith(u".json")) {
            Json json = parseJson(bytes.toStdString()).value_or(Json());
            startDirectly(json, launch);
            bytes = QByteArray::fromStdString(dumpJson(json, 2) + '\n');
        }
        files.insert(source.sliced(BuiltInMarketplace.size()), bytes);
    }
    return files;
}

} // namespace daybook::claudecode

#include "ui/theme/ProjectColors.h"

#include "core/base/Names.h"
#include "ui/theme/Theme.h"

#include <QCryptographicHash>

namespace daybook::theme {
namespace {

/// In the order in which they are given out, the least alike first.
constexpr std::array<QRgb, 10> ProjectHues{0x3f76e8, 0xee8030, 0x2fa866, 0xe055b4, 0x1fb8d4,
                                           0xd2303a, 0xd9bb14, 0x8a4fe0, 0x8c6242, 0x9cc93a};

/// Places in ProjectHues, by hueKey().
QVariantMap &assignedHues()
{
    static QVariantMap hues;
    return hues;
}

QString shortHash(const QString &text)
{
    return QString::fromLatin1(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha1).toHex().first(8));
}

QString hueKey(const QString &project)
{
    return shortHash(projectKey(project));
}

std::size_t hueOfKey(const QString &key)
{
    return assignedHues().value(key, key.toUInt(nullptr, 16)).toUInt() % ProjectHues.size();
}

} // namespace

QColor projectColor(const QString &project)
{
    if (project.isEmpty())
        return mix(colors().background, colors().secondary, 0.55);
    const QColor hue(ProjectHues.at(hueOfKey(hueKey(project))));
    return isDark() ? mix(hue, Qt::white, 0.15) : hue;
}

bool assignProjectColors(const QStringList &projects)
{
    QVariantMap hues;
    std::array<int, ProjectHues.size()> uses{};
    const auto give = [&](const QString &key, std::size_t hue) {
        if (!hues.contains(key)) {
            hues.insert(key, uint(hue));
            ++uses.at(hue);
        }
    };
    QStringList newKeys;
    for (const QString &project : projects) {
        if (const QString key = hueKey(project); assignedHues().contains(key))
            give(key, hueOfKey(key));
        else if (assignedHues().contains(shortHash(project))) // As 0.1.0 saved it.
            give(key, hueOfKey(shortHash(project)));
        else if (!project.isEmpty())
            newKeys.append(key);
    }
    for (const QString &key : std::as_const(newKeys))
        give(key, std::ranges::min_element(uses) - uses.begin());
    return std::exchange(assignedHues(), hues) != hues;
}

QVariantMap saveProjectColors()
{
    return assignedHues();
}

void restoreProjectColors(const QVariantMap &saved)
{
    assignedHues() = saved;
}

} // namespace daybook::theme

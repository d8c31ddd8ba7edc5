#include "core/projects/Renames.h"

#include "core/base/Json.h"
#include "core/platform/Paths.h"
#include "core/platform/StateFile.h"
#include "core/projects/RepositoryGit.h"

#include <QDateTime>
#include <QFileInfo>
#include <QThreadStorage>

namespace daybook {
namespace {

constexpr int CommitsAsked = 5'000;
constexpr qsizetype MostRenames = 20'000;
constexpr qsizetype MostNamesFollowed = 100;

QString renamesFile(const Repository &repository, const QString &stateFolder)
{
    return stateFolder + u"/renames/"_s + paths::storeKey(repository.gitFolder) + u".json"_s;
}

QString indexStampOf(const Repository &repository)
{
    const QFileInfo index(repository.gitFolder + u"/index"_s);
    return u"%1/%2"_s.arg(index.lastModified().toMSecsSinceEpoch()).arg(index.size());
}

} // namespace

Renames Renames::remembered(const Repository &repository, const QString &stateFolder)
{
    const Json json = parseJson(readStateFile(renamesFile(repository, stateFolder)).toStdString()).value_or(Json());
    Renames renames;
    renames.m_head = textMember(json, "head");
    renames.m_indexStamp = textMember(json, "index");
    for (const Json &step : member(json, "renames"))
        renames.add(textMember(step, "from"), textMember(step, "to"));
    return renames;
}

Renames Renames::current(const Repository &repository, const QString &stateFolder)
{
    // A server asks with every reply, so it keeps the last one at hand.
    static QThreadStorage<std::pair<QString, Renames>> lastOfThread;
    auto &last = lastOfThread.localData();
    const QString file = renamesFile(repository, stateFolder);
    if (last.first != file)
        last = {file, remembered(repository, stateFolder)};
    Renames &renames = last.second;
    const QString head = repository.commit();
    const QString indexStamp = indexStampOf(repository);
    if (renames.m_head == head && renames.m_indexStamp == indexStamp)
        return renames;

    const QStringList onlyRenames{u"--find-renames"_s, u"--diff-filter=R"_s, u"--name-status"_s, u"-z"_s,
                                  u"--no-ext-diff"_s,  u"--no-textconv"_s};
    const auto staged =
        askGit(repository, QStringList{u"diff-index"_s, u"--cached"_s} + onlyRenames << u"HEAD"_s << u"--"_s);
    if (!staged)
        return renames;
    renames.add(*staged);
    if (renames.m_head != head || head.isEmpty()) {
        QStringList range{u"--ignore-missing"_s, u"HEAD"_s, u"^HEAD~%1"_s.arg(CommitsAsked)};
        if (isCommitHash(renames.m_head))
            range << u'^' + renames.m_head;
        // A history that takes too long is not asked for again.
        renames.add(
            askGit(repository,
                   QStringList{u"log"_s, u"--format="_s, u"--no-show-signature"_s} + onlyRenames + range << u"--"_s)
                .value_or(QByteArray()));
    }
    renames.m_head = head;
    renames.m_indexStamp = indexStamp;
    renames.save(file);
    return renames;
}

QStringList Renames::follow(const Steps &steps, const QString &path)
{
    QStringList names = steps.values(path);
    const QString below = path + u'/';
    for (auto step = steps.lowerBound(below);
         step != steps.cend() && step.key().startsWith(below) && names.size() < MostNamesFollowed; ++step) {
        if (!step->startsWith(below))
            names.append(*step);
    }
    for (qsizetype next = 0; next < names.size() && names.size() < MostNamesFollowed; ++next) {
        for (const QString &name : steps.values(names[next])) {
            if (name != path && !names.contains(name))
                names.append(name);
        }
    }
    return names;
}

/// Each is `R100`, the old path and the new one, with NUL after all three.
void Renames::add(const QByteArray &nameStatus)
{
    const QByteArrayList fields = nameStatus.split('\0');
    for (qsizetype at = 0; at + 3 < fields.size(); at += 3)
        add(QString::fromUtf8(fields[at + 1]).normalized(QString::NormalizationForm_C),
            QString::fromUtf8(fields[at + 2]).normalized(QString::NormalizationForm_C));
}

void Renames::add(const QString &from, const QString &to)
{
    if (from.isEmpty() || to.isEmpty() || m_later.size() >= MostRenames || m_later.contains(from, to))
        return;
    m_later.insert(from, to);
    m_earlier.insert(to, from);
}

void Renames::save(const QString &file) const
{
    Json steps = Json::array();
    for (auto step = m_later.cbegin(); step != m_later.cend(); ++step)
        steps.push_back({{"from", step.key()}, {"to", step.value()}});
    // Without the file git is only asked again.
    std::ignore = writeStateFile(
        file, QByteArray::fromStdString(dumpJson({{"head", m_head}, {"index", m_indexStamp}, {"renames", steps}})));
}

} // namespace daybook

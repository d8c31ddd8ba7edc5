#pragma once

#include <QtGlobal>

/// Past any of these the answer is a refusal that names the limit. Characters are Unicode code points.
namespace daybook::limits {

constexpr qsizetype NameCharacters = 1'000; ///< A title, a memory's name, a project, an author.
constexpr qsizetype BodyBytes = qsizetype{1} << 20;
constexpr qsizetype TagsPerRecord = 100;
constexpr qsizetype TagCharacters = 100;
constexpr qsizetype FilesPerRecord = 1'000;
constexpr qsizetype ReplacedPerEntry = 100;
constexpr qsizetype PropertiesPerRecord = 1'000;
constexpr qsizetype LinksPerRecord = 1'000; ///< Further ones stay text.
constexpr qsizetype PinnedForAgents = 8;    ///< With so many pinned in a brief, an agent can pin no more.
constexpr qsizetype TreeDepth = 64;
constexpr qsizetype QueryCharacters = 2'000;
constexpr qsizetype MessageBytes = qsizetype{8} << 20;
constexpr int JsonDepth = 200;
constexpr qsizetype ReplyCharacters = 40'000;
constexpr qint64 ImportBytes = qint64{512} << 20;

} // namespace daybook::limits

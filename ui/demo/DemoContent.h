#pragma once

#include <QList>

/// The made-up content of the demo store. Tags are joined by commas, and a memory's path by slashes.
namespace daybook::demo {

struct Entry
{
    int minutesAgo;
    bool isByClaude;
    const char *project;
    const char *tags;
    const char *title;
    const char *body;
};

/// Routine work, of which the earlier entries are put together. `%1` stands for a part of the project.
struct Chore
{
    const char *tags;
    const char *title;
    const char *body;
};

struct Project
{
    const char *name;
    QList<const char *> parts;
};

struct Memory
{
    const char *path;
    const char *tags;
    const char *content;
};

/// Oldest first.
QList<Entry> recentEntries();
QList<Chore> chores();
/// The busiest first.
QList<Project> projects();
/// Each after its parent.
QList<Memory> memories();

} // namespace daybook::demo

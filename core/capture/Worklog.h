#pragma once

#include "core/capture/HookEvent.h"
#include "core/capture/Wording.h"

namespace daybook {

/// What a task changed in one repository. The safety net keeps one entry for each.
struct Edits
{
    QString workTree; ///< Empty for the conversation's own project.
    QString branch;
    QStringList files;
    bool isUnsaved = false; ///< It has files or decisions that no entry holds.
    QString entry;          ///< The uid of the entry that the safety net made.
    qint64 change = 0;      ///< The safety net's last change to it.

    bool operator==(const Edits &) const = default;
};

struct FailedCommand
{
    QString command;
    QString line;

    bool operator==(const FailedCommand &) const = default;
};

/// One thing that the user asked for, and what came of it. All text has been through KeptText.h.
struct UserTask
{
    Instant started{}; ///< Also tells it from the conversation's other tasks.
    QString goal;
    QStringList remarks; ///< What else the user said of it.
    QStringList decisions;
    QString reasons; ///< The answer that came before the first decision.
    QString answer;
    QList<Edits> edits;
    QStringList savedFiles;        ///< Those that Claude's own entry covers.
    QList<FailedCommand> failures; ///< That have not passed since, the last at the end.

    Instant lastWork{};
    int effort = 0; ///< Rises with commands, a task list and a long answer.
    bool isQuestion = false;
    bool isLinked = false;     ///< A question about the task before it.
    bool isInherited = false;  ///< From the conversation that handed off.
    bool isSaved = false;      ///< Claude wrote an entry about it, and has not worked on it since.
    bool hasNewAnswer = false; ///< That the safety net's entry lacks.
    bool isArchived = false;   ///< Its text is only in the safety net's entries.

    /// Nothing has come of it yet, so it may turn out to be an aside.
    bool isTentative() const;
    bool hasUnsavedWork() const;
    bool touched(const QString &file) const;
    QSet<QString> subject() const;

    bool operator==(const UserTask &) const = default;
};

/// Sorts what happens in a conversation into the user's tasks, for the safety net and the handoff.
struct Worklog
{
    static constexpr qsizetype MostTasks = 30;
    static constexpr qsizetype MostFiles = 200;
    static constexpr qsizetype MostRemarks = 6;
    static constexpr qsizetype MostDecisions = 5;
    static constexpr qsizetype MostFailures = 3;
    static constexpr qsizetype MostTodos = 20;

    QList<UserTask> tasks;     ///< The one in hand is last.
    QList<Todo> todos;         ///< The open ones.
    bool isTurnIdle = false;   ///< Its prompt was bare, and no work followed.
    bool isTurnAsking = false; ///< Its prompt was a question.
    bool isTurnApart = false;  ///< Its prompt said that it is about something else.

    void notePrompt(const UserPrompt &prompt, Instant now);
    /// Instead of notePrompt(), where no prompt may be kept but the last before the first edit.
    void noteGoal(const UserPrompt &prompt, Instant now);
    void noteEdit(const QString &workTree, const QString &branch, const QString &file, Instant now);
    void noteCommand(const HookEvent &event, Instant now);
    void noteTodos(const HookEvent &event, Instant now);
    /// `answer` is kept::prose(). Without `findsDecisions` it is kept only once a file has been edited.
    void noteAnswer(const QString &answer, bool findsDecisions, Instant now);
    /// Claude wrote an entry with this subject at that time.
    void noteSaved(const QSet<QString> &subject, Instant time);

    /// The task that a colleague would have to carry on. Null if there is none.
    const UserTask *unfinished() const;
    bool hasUnsavedWork() const { return std::ranges::any_of(tasks, &UserTask::hasUnsavedWork); }
    /// Drops all text. What stays lets a resumed conversation find its last entries.
    void archive();

private:
    UserTask &begin(const UserPrompt &prompt, Instant now);
    UserTask &workedOn(Instant now);
    void mergeLastInto(qsizetype index);
};

} // namespace daybook

#include "core/capture/Worklog.h"

#include "core/base/Text.h"
#include "core/capture/KeptText.h"
#include "core/capture/ShellText.h"

namespace daybook {
namespace {

/// So many commands make a task of what might have been an aside.
constexpr int RealEffort = 3;
constexpr qsizetype LongAnswer = 600;
constexpr qsizetype CourtesyAnswer = 120;

/// A long text shares a word with anything, so it has to share more.
bool sharesEnough(const QSet<QString> &words, const QSet<QString> &known, qsizetype least = 1)
{
    constexpr qsizetype WordsPerShared = 10;
    return (words & known).size() >= least + words.size() / WordsPerShared;
}

bool hasSubjectOf(const UserPrompt &prompt, const UserTask &task)
{
    return sharesEnough(prompt.subject, task.subject())
           || sharesEnough(prompt.subject, subjectOf(task.answer), task.isTentative() ? 1 : 2);
}

bool follows(const UserPrompt &prompt, const UserTask &task)
{
    if (prompt.changesSubject)
        return false;
    if (prompt.isBare() || prompt.isConstraint || prompt.refersBack || prompt.resumes)
        return true;
    const bool awaitsReply = task.answer.endsWith(u'?') || (task.isTentative() && !task.isInherited);
    return (awaitsReply && !prompt.isRequest && !prompt.isQuestion && prompt.decision.isEmpty())
           || hasSubjectOf(prompt, task);
}

/// Whether a prompt takes up a question that has led to nothing so far, rather than the task before it.
bool takesUp(const UserPrompt &prompt, const UserTask &question)
{
    if (prompt.changesSubject || prompt.resumes)
        return false;
    if (prompt.isBare()) {
        const bool offers = question.answer.endsWith(u'?') || !recommendationIn(question.answer).isEmpty();
        return prompt.refersBack || (prompt.agrees && offers);
    }
    if (prompt.isRequest) // It states the goal better than the question did.
        return prompt.refersBack;
    return hasSubjectOf(prompt, question) || (prompt.refersBack && !prompt.isConstraint && !prompt.isQuestion);
}

/// The first ones set the scene and the last are the freshest, so a full list loses its middle.
void addRemark(UserTask &task, const QString &remark)
{
    const auto holdsIt = [&remark](const QString &said) { return said.contains(remark); };
    if (holdsIt(task.goal) || std::ranges::any_of(task.remarks, holdsIt))
        return;
    if (task.remarks.size() >= Worklog::MostRemarks) {
        const auto plain = std::ranges::find_if(
            task.remarks, [](const QString &said) { return UserPrompt::read(said).constraints.isEmpty(); });
        task.remarks.removeAt(plain == task.remarks.end() ? Worklog::MostRemarks / 2 : plain - task.remarks.begin());
    }
    task.remarks.append(remark);
}

Edits &editsIn(UserTask &task, const QString &workTree)
{
    const auto found = std::ranges::find(task.edits, workTree, &Edits::workTree);
    return found == task.edits.end() ? task.edits.emplaceBack(Edits{workTree}) : *found;
}

void addDecision(UserTask &task, const QString &decision, Instant now)
{
    if (decision.isEmpty() || task.decisions.contains(decision))
        return;
    if (task.decisions.isEmpty() && task.edits.isEmpty())
        task.reasons = shortened(task.answer, kept::ReasonsLength);
    if (task.decisions.size() >= Worklog::MostDecisions)
        task.decisions.removeFirst();
    task.decisions.append(decision);
    task.lastWork = now;
    task.isSaved = false;
    (task.edits.isEmpty() ? editsIn(task, {}) : task.edits.first()).isUnsaved = true;
}

QString decisionOf(const UserPrompt &prompt, const UserTask &task)
{
    if (!prompt.decision.isEmpty() || !task.isTentative())
        return prompt.decision;
    if (prompt.picks && task.isQuestion)
        return shortened(prompt.text, kept::RemarkLength);
    const QString advice = prompt.agrees && prompt.isBare() ? recommendationIn(task.answer) : QString();
    return advice.isEmpty() ? advice : shortened(u"Agreed to: "_s + advice, kept::RemarkLength);
}

} // namespace

bool UserTask::isTentative() const
{
    return edits.isEmpty() && !isSaved && savedFiles.isEmpty() && effort < RealEffort;
}

bool UserTask::hasUnsavedWork() const
{
    return hasNewAnswer || std::ranges::any_of(edits, &Edits::isUnsaved);
}

bool UserTask::touched(const QString &file) const
{
    return std::ranges::any_of(edits, [&file](const Edits &each) { return each.files.contains(file); });
}

QSet<QString> UserTask::subject() const
{
    QStringList names;
    for (const Edits &each : edits) {
        for (const QString &file : each.files)
            names.append(file.section(u'/', -1).section(u'.', 0, 0));
    }
    return subjectOf(goal) + subjectOf((decisions + remarks).join(u' ')) + subjectOf(names.join(u' '));
}

UserTask &Worklog::begin(const UserPrompt &prompt, Instant now)
{
    // Of the tasks that are over, only the last may still be needed, by the handoff.
    for (qsizetype index = tasks.size() - 3; index >= 0; --index) {
        if (!tasks[index].hasUnsavedWork() && (tasks[index].edits.isEmpty() || tasks.size() >= MostTasks))
            tasks.removeAt(index);
    }
    if (tasks.size() >= MostTasks)
        return tasks.last();
    const Instant started = tasks.isEmpty() ? now : std::max(now, tasks.last().started + 1us);
    return tasks.emplaceBack(
        UserTask{.started = started, .goal = prompt.text, .isQuestion = prompt.isQuestion || prompt.isBare()});
}

void Worklog::notePrompt(const UserPrompt &prompt, Instant now)
{
    isTurnIdle = prompt.isBare() && !prompt.isQuestion;
    isTurnAsking = prompt.isQuestion;
    isTurnApart = prompt.changesSubject;
    const auto isLastTentative = [this] { return !tasks.isEmpty() && tasks.last().isTentative(); };
    bool isFollowing = false;
    if (isLastTentative() && tasks.last().isQuestion) {
        isFollowing = takesUp(prompt, tasks.last()) || (tasks.size() == 1 && isTurnIdle);
        if (!isFollowing)
            tasks.removeLast();
    }
    const bool continuesQuestion = isFollowing;
    if (!isFollowing && isLastTentative() && !prompt.isQuestion
        && (!follows(prompt, tasks.last())
            || (tasks.size() > 1 && prompt.resumes && !hasSubjectOf(prompt, tasks.last()))))
        tasks.removeLast();
    isFollowing = isFollowing || (!tasks.isEmpty() && follows(prompt, tasks.last()));

    const QString decision = isFollowing ? decisionOf(prompt, tasks.last()) : prompt.decision;
    if (!isFollowing) {
        begin(prompt, now);
    } else if (prompt.isQuestion && !continuesQuestion) {
        for (const QString &constraint : prompt.constraints)
            addRemark(tasks.last(), constraint);
        begin(prompt, now).isLinked = true;
    } else if (tasks.last().isSaved && !prompt.isBare() && !prompt.isConstraint) {
        // Claude's entry has the old goal, so this needs an entry of its own. What the user said still holds.
        const QStringList said = QStringList{shortened(tasks.last().goal, kept::RemarkLength)} + tasks.last().remarks;
        begin(prompt, now).remarks = said.mid(0, MostRemarks);
    } else if (!prompt.isBare() && !prompt.isQuestion) {
        tasks.last().isQuestion = false;
        if (decision != prompt.text)
            addRemark(tasks.last(), shortened(prompt.text, kept::RemarkLength));
    }
    for (const QString &constraint : prompt.constraints)
        addRemark(tasks.last(), constraint);
    if (!decision.isEmpty())
        addDecision(tasks.last().isLinked ? workedOn(now) : tasks.last(), decision, now);
}

void Worklog::noteGoal(const UserPrompt &prompt, Instant now)
{
    isTurnIdle = false;
    if (!tasks.isEmpty() && (!tasks.last().edits.isEmpty() || prompt.isBare()))
        return;
    if (!tasks.isEmpty())
        tasks.removeLast();
    begin(prompt, now);
}

/// Makes the last task a part of an earlier one, which is then the one in hand.
void Worklog::mergeLastInto(qsizetype index)
{
    const UserTask part = tasks.takeLast();
    tasks.move(index, tasks.size() - 1);
    UserTask &task = tasks.last();
    if (!part.isQuestion)
        addRemark(task, shortened(part.goal, kept::RemarkLength));
    for (const QString &remark : part.remarks)
        addRemark(task, remark);
    if (!part.answer.isEmpty())
        task.answer = part.answer;
    task.failures += part.failures;
}

UserTask &Worklog::workedOn(Instant now)
{
    isTurnIdle = false;
    if (tasks.isEmpty())
        tasks.append({.started = now});
    if (tasks.size() > 1 && tasks.last().isLinked && tasks.last().isTentative())
        mergeLastInto(tasks.size() - 2);
    return tasks.last();
}

void Worklog::noteEdit(const QString &workTree, const QString &branch, const QString &file, Instant now)
{
    // A prompt whose first edit is in the last task's files was about that task, whatever its words.
    if (tasks.size() > 1 && tasks.last().edits.isEmpty() && !isTurnApart && tasks[tasks.size() - 2].touched(file))
        mergeLastInto(tasks.size() - 2);
    UserTask &task = workedOn(now);
    task.lastWork = now;
    task.isSaved = false;
    Edits &edits = editsIn(task, workTree);
    edits.branch = branch;
    edits.isUnsaved = true;
    if (!edits.files.contains(file) && edits.files.size() < MostFiles)
        edits.files.append(file);
}

void Worklog::noteCommand(const HookEvent &event, Instant now)
{
    UserTask &task = workedOn(now);
    task.effort = std::min(task.effort + 1, RealEffort);
    const auto hasFailures = [](const UserTask &each) { return !each.failures.isEmpty(); };
    if ((!event.hasFailed && std::ranges::none_of(tasks, hasFailures)) || shell::onlyLooks(event.text))
        return;
    // What follows the first line is mostly a file's contents.
    const QString command = kept::shellLine(QString(event.text).remove(u"\\\n"_s).trimmed().section(u'\n', 0, 0));
    for (UserTask &each : tasks) {
        each.failures.removeIf([&](const FailedCommand &failed) {
            return event.hasFailed ? failed.command == command
                                   : shell::makesGood(command, event.output, failed.command);
        });
    }
    if (!event.hasFailed)
        return;
    task.effort = RealEffort;
    task.failures.append({command, kept::shellLine(shell::failureLine(kept::prose(event.output)))});
    task.failures = task.failures.last(std::min(task.failures.size(), MostFailures));
}

void Worklog::noteTodos(const HookEvent &event, Instant now)
{
    workedOn(now).effort = RealEffort;
    if (event.isWholeList)
        todos.clear();
    for (const Todo &todo : event.todos) {
        const auto known = todo.id.isEmpty() ? todos.end() : std::ranges::find(todos, todo.id, &Todo::id);
        const QString text = kept::line(todo.text, kept::TodoLength);
        if (!todo.isOpen.value_or(true)) {
            if (known != todos.end())
                todos.erase(known);
        } else if (known != todos.end()) {
            known->text = text.isEmpty() ? known->text : text;
        } else if (!text.isEmpty() && todos.size() < MostTodos) {
            todos.append({oneLine(todo.id, kept::TodoLength), text});
        }
    }
}

void Worklog::noteAnswer(const QString &answer, bool findsDecisions, Instant now)
{
    if (tasks.isEmpty() || answer.isEmpty() || (!findsDecisions && tasks.last().edits.isEmpty()))
        return;
    // "You're welcome" must not take the place of what was done.
    if (isTurnIdle && answer.size() < CourtesyAnswer && !tasks.last().answer.isEmpty())
        return;
    const bool isDecided = !tasks.last().decisions.isEmpty() || tasks.last().isSaved;
    if (const QString decision = findsDecisions && !isDecided ? statedDecisionIn(answer, isTurnAsking) : QString();
        !decision.isEmpty())
        addDecision(workedOn(now), decision, now);

    UserTask &task = tasks.last();
    task.answer = printable(shortened(answer, kept::AnswerLength));
    task.hasNewAnswer = std::ranges::any_of(task.edits, [](const Edits &each) { return !each.entry.isEmpty(); });
    if (!task.isQuestion && answer.size() >= LongAnswer)
        task.effort = RealEffort;
}

void Worklog::noteSaved(const QSet<QString> &subject, Instant time)
{
    QList<UserTask *> covered;
    UserTask *inHand = nullptr;
    for (UserTask &task : tasks) {
        if (task.started > time)
            continue;
        if (!inHand || !task.isQuestion || !task.isTentative())
            inHand = &task;
        if (const QSet<QString> own = task.subject(); sharesEnough(own, subject, own.size() > 3 ? 2 : 1))
            covered.append(&task);
    }
    if (covered.isEmpty() && inHand)
        covered.append(inHand);
    for (UserTask *task : std::as_const(covered)) {
        if (task->lastWork > time)
            continue;
        for (const Edits &each : std::exchange(task->edits, {}))
            task->savedFiles += each.files;
        task->savedFiles.removeDuplicates();
        task->savedFiles = task->savedFiles.mid(0, MostFiles);
        task->decisions.clear();
        task->reasons.clear();
        task->hasNewAnswer = false;
        task->isSaved = true;
    }
}

const UserTask *Worklog::unfinished() const
{
    for (qsizetype index = tasks.size() - 1; index >= 0; --index) {
        const UserTask &task = tasks[index];
        if (task.isArchived)
            return nullptr;
        const bool isAlone = index == 0 || tasks[index - 1].isSaved;
        const bool isUnderWay = isAlone || task.answer.isEmpty() || !task.remarks.isEmpty();
        if (!task.isTentative() || (isUnderWay && (!task.isQuestion || task.effort > 0)))
            return &task;
    }
    return nullptr;
}

void Worklog::archive()
{
    const auto hasEntry = [](const Edits &each) { return !each.entry.isEmpty(); };
    QList<UserTask> rest;
    for (const UserTask &task : std::as_const(tasks)) {
        if (std::ranges::none_of(task.edits, hasEntry))
            continue;
        rest = {{.started = task.started, .lastWork = task.lastWork, .isArchived = true}};
        for (const Edits &each : task.edits)
            rest.first().edits.append({.workTree = each.workTree, .entry = each.entry, .change = each.change});
    }
    *this = {rest};
}

} // namespace daybook

#pragma once

#include "core/time/Clock.h"
#include "core/transfer/past/ShellCommand.h"

#include <QStringList>

namespace daybook::past {

/// A command that failed, and what was done until it passed or failed in another way.
struct Failure
{
    ShellCommand command;
    bool isFixed = false;
    QString explanation;  ///< What the agent said next.
    QStringList files;    ///< Edited since.
    QStringList commands; ///< The last few that ran since, and its own later form.
};

/// A prompt and all that followed it. Its texts are masked and short.
struct Turn
{
    Instant start{};
    Instant end{};
    QString prompt; ///< Empty if the agent went on by itself.
    QString branch;
    QStringList remarks; ///< The weightiest of what the agent said on the way.
    QString answer;
    QStringList files;   ///< Edited, as absolute paths.
    QStringList folders; ///< Worked in.
    QList<Failure> failures;

    bool hasReply() const { return !answer.isEmpty() || !files.isEmpty() || !failures.isEmpty(); }
    qsizetype characters() const;
};

/// What is worth keeping of one conversation, whichever client held it.
struct Transcript
{
    QString id;
    QString title;
    QString folder; ///< Where it was started.
    QList<Turn> turns;
};

/// Makes a Transcript of a conversation's events, in their order. It takes raw text.
class TranscriptBuilder
{
public:
    void identify(const QString &id);
    void entitle(const QString &title) { m_transcript.title = title; }
    /// Where and when the next events happen. What is empty stays as it was.
    void setScene(const QString &isoTime, const QString &folder = {}, const QString &branch = {});
    const QString &folder() const { return m_transcript.folder; }

    void ask(const QString &prompt);
    void say(const QString &text);
    /// A plan or a choice that the person agreed to. It is always kept.
    void agree(const QString &text);
    void edit(const QString &path);
    void run(const ShellCommand &command);
    /// Gives the files that a subagent edited to the turns in which it did.
    void addEditsOf(const Transcript &subagent);

    Transcript finish();

private:
    struct Said
    {
        QString text;
        bool isAgreed = false;
    };
    struct Open
    {
        qsizetype turn = 0;
        qsizetype index = 0;
    };

    Turn &turn();
    void closeTurn();
    Failure &failure(const Open &open) { return m_transcript.turns[open.turn].failures[open.index]; }

    Transcript m_transcript;
    Instant m_time{};
    QString m_folder;
    QString m_branch;
    QList<Said> m_said;
    QList<Open> m_open; ///< Failures that are not fixed yet.
    bool m_isInTurn = false;
};

} // namespace daybook::past

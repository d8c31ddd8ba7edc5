#pragma once

#include "core/base/Strings.h"

class QProcess;

/// What QProcess does not offer: other processes' lives, and a child together with what it starts.
namespace daybook::processes {

/// The program that started this one. On Windows a shell stays between the two, and is passed over.
qint64 parentId();

/// Names a running process in a way that a later one with the same id does not share.
QString markOf(qint64 processId);
bool isRunning(const QString &mark);

/// Ends this process when the one that started it has ended, even if something else still holds stdin open.
void exitWithParent();

/// A program on PATH or in one of its usual folders, or empty text. Never one in the current folder, where Windows
/// would look first, and which may be anybody's repository.
QString findProgram(const QString &name);
/// Starts what findProgram() gave, which on Windows may be a batch file.
void start(QProcess &process, const QString &program, const QStringList &arguments);
/// Starts git and waits for that. If it fails, adviceOnGit() says what to install.
bool startGit(QProcess &process, const QStringList &arguments);
QString adviceOnGit();

/// Makes `process` start with no terminal, in a group of its own.
void isolate(QProcess &process);
/// Ends an isolated process and all that it started. Where the system can, it asks first, so that they can remove their
/// lock files.
void endGroup(QProcess &process);

} // namespace daybook::processes

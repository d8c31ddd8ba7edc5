#!/bin/sh
# How CTest starts a test program for Windows. Its output goes through a file, since Wine's console host may outlive the
# program, and CTest would wait for it to close a pipe.
output=$(mktemp)
trap 'cat "$output"; rm "$output"' EXIT
QT_FORCE_STDERR_LOGGING=1 wine "$@" </dev/null >"$output" 2>&1

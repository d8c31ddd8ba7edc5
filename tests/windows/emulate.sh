#!/bin/sh
# How CTest starts a test program for Windows. Its output goes through a file, since Wine's console host may outlive the
# program, and CTest would wait for it to close a pipe.
output=$(mktemp)
trap 'cat "$output"; rm "$output"' EXIT
# Wine passes a variable of Qt on only under this prefix.
WINEQT_QPA_FONTDIR=Z:/usr/share/fonts/truetype/dejavu wine "$@" </dev/null >"$output" 2>&1

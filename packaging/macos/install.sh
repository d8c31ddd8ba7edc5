#!/bin/sh
# Builds and installs the committed state of this clone with Homebrew, through a tap on this machine.
set -eu
cd "$(dirname "$0")/../.."

tap=daybook/local
[ -d "$(brew --repository "$tap")" ] || brew tap-new --no-git "$tap"
CLONE=$PWD BRANCH=$(git branch --show-current) perl -pe 's/@(CLONE|BRANCH)@/$ENV{$1}/g' packaging/macos/daybook.rb \
    >"$(brew --repository "$tap")/Formula/daybook.rb"
if brew list daybook >/dev/null 2>&1; then
    brew reinstall "$tap/daybook"
else
    brew install --HEAD "$tap/daybook"
fi

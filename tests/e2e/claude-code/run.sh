#!/bin/sh
# run.sh DAYBOOK FOLDER: tests the plugin in the real Claude Code, which npm installs into FOLDER.
# Exits with 77, and says why, where that cannot be done.
set -eu
here=$(dirname "$(realpath "$0")")
daybook=$(realpath "$1")
folder=$(realpath -m "$2")
# shellcheck source=tests/e2e/claude-code/jail.sh
. "$here/jail.sh"

install_clients "$here/package.json" "$folder"
jailed DAYBOOK="$daybook" "$(command -v node)" --test-reporter=spec "$here/plugin.test.mjs"

#!/bin/sh
# run.sh DAYBOOK FOLDER [NODE_OPTION...]: tests Daybook in the real Codex and Gemini CLI, over HTTP in those and Claude
# Code, and with MCP's conformance suite. npm installs them into FOLDER, about 1 GB. The suite needs Node 22.
set -eu
here=$(dirname "$(realpath "$0")")
daybook=$(realpath "$1")
folder=$(realpath -m "$2")
shift 2
# shellcheck source=tests/e2e/claude-code/jail.sh
. "$here/../claude-code/jail.sh"

node -e 'process.exit(parseInt(process.versions.node) < 22 ? 1 : 0)' || skip "it needs Node 22 or newer."
install_clients "$here/package.json" "$folder"
jailed DAYBOOK="$daybook" PACKAGES="$folder/node_modules" \
    "$(command -v node)" --test --test-concurrency=1 --test-reporter=spec "$@" "$here"/*.test.mjs

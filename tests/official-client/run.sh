#!/bin/sh
# run.sh DAYBOOK WORK_FOLDER TEST_FILE: installs the pinned packages in the work folder and runs one test file there.
# Exit code 77 means that it was skipped. MCP_SCHEMA_DIR names a folder with one REVISION.json for each MCP revision.
set -eu
here=$(dirname "$(realpath "$0")")
export DAYBOOK="$1"
export MCP_SCHEMA_DIR="${MCP_SCHEMA_DIR:-$here/../../../shared/data/mcp-schema}"

if [ "$3" = schema.test.mjs ] && [ ! -d "$MCP_SCHEMA_DIR" ]; then
    echo "Skipped: MCP_SCHEMA_DIR does not name a folder with the MCP schemas."
    exit 77
fi
if ! command -v npm >/dev/null; then
    echo "Skipped: this test needs Node.js and npm."
    exit 77
fi

mkdir -p "$2"
cd "$2"
cp "$here"/*.mjs "$here/package.json" .
if ! cmp -s "$here/package-lock.json" installed.json; then
    cp "$here/package-lock.json" .
    npm ci --ignore-scripts --no-audit --no-fund
    cp package-lock.json installed.json
fi
exec node --test "$3"

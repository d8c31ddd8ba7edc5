#!/bin/sh
# run.sh DAYBOOK FOLDER: tests the plugin in the real Claude Code, which npm installs into FOLDER.
# Exits with 77, and says why, where that cannot be done.
set -eu
here=$(dirname "$(realpath "$0")")
daybook=$(realpath "$1")
folder=$(realpath -m "$2")

skip() {
    echo "Skipped: $1"
    exit 77
}

for program in node npm ip unshare; do
    command -v "$program" >/dev/null || skip "$program is not installed."
done
node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' || skip "it needs Node 20 or newer."
if unshare -n ip link set lo up 2>/dev/null; then
    namespaces=-n
elif unshare -rn ip link set lo up 2>/dev/null; then
    namespaces=-rn
else
    skip "network namespaces are not allowed here."
fi

mkdir -p "$folder"
if ! cmp -s "$here/package.json" "$folder/installed.json"; then
    cp "$here/package.json" "$folder/package.json"
    npm install --prefix "$folder" --ignore-scripts --no-audit --no-fund --no-package-lock --fetch-retries 0 ||
        skip "npm could not install Claude Code."
fi
claude=$folder/node_modules/@anthropic-ai/claude-code-linux-$(node -p process.arch)/claude
[ -x "$claude" ] || skip "Claude Code has no build for this machine."
cp "$here/package.json" "$folder/installed.json"

# Only loopback and an empty environment, so the client can reach neither the network nor anybody's login.
exec unshare "$namespaces" sh -c 'ip link set lo up && exec "$@"' jail \
    env -i PATH=/usr/bin:/bin DAYBOOK="$daybook" CLAUDE="$claude" \
    "$(command -v node)" --test-reporter=spec "$here/plugin.test.mjs"

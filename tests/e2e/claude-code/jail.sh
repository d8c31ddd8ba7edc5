# shellcheck shell=sh
# Sourced by the scripts that run real clients. Each step exits with 77, and says why, where it cannot be done.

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

# install_clients PACKAGE_JSON FOLDER: installs what it lists, and sets $claude to Claude Code's program.
install_clients() {
    mkdir -p "$2"
    if ! cmp -s "$1" "$2/installed.json"; then
        cp "$1" "$2/package.json"
        npm install --prefix "$2" --ignore-scripts --no-audit --no-fund --no-package-lock --fetch-retries 0 ||
            skip "npm could not install the clients."
    fi
    claude=$2/node_modules/@anthropic-ai/claude-code-linux-$(node -p process.arch)/claude
    [ -x "$claude" ] || skip "Claude Code has no build for this machine."
    cp "$1" "$2/installed.json"
}

# jailed NAME=VALUE... PROGRAM...: becomes the program. It has only loopback and an empty environment, so a client can
# reach neither the network nor anybody's login.
jailed() {
    exec unshare "$namespaces" sh -c 'ip link set lo up && exec "$@"' jail env -i PATH=/usr/bin:/bin CLAUDE="$claude" "$@"
}

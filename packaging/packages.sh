# shellcheck shell=sh
# Sourced by the scripts that set a machine up.

# install_missing PACKAGE...: installs those of these Debian packages that are not there yet, and says which.
install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu. If the build fails, install what these packages hold: $*"
        return
    fi
    missing=
    for package in "$@"; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q ' installed$' || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0

    sudo=
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo. As root, run: apt-get install$missing" >&2
            return 1
        fi
        sudo=sudo
    fi
    echo "Installing${sudo:+ with sudo}:$missing"
    $sudo apt-get update -q
    # shellcheck disable=SC2086 # The list is split on purpose.
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -q -y --no-install-recommends $missing
}

# Node.js may have come from elsewhere than the distribution.
install_node() {
    command -v npm >/dev/null || install_missing nodejs npm ca-certificates
}

# shellcheck shell=sh
# Sourced by the scripts that cross-build from Debian 12's source packages.

# unpack_sources FOLDER PACKAGE...: fetches each from this machine's own Debian mirror, into FOLDER/sources. It keeps
# lists of its own, so apt's are left alone.
unpack_sources() {
    apt=$1/apt
    into=$1/sources
    shift
    mkdir -p "$apt/lists/partial" "$into"
    # shellcheck disable=SC2016 # apt fills these in.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' 'Codename: bookworm' |
        sort -u >"$apt/sources.list"
    if [ ! -s "$apt/sources.list" ]; then
        echo "The Windows build needs Debian 12 with its package lists. Run \"apt-get update\" there first." >&2
        return 1
    fi
    source_apt update
    for package in "$@"; do
        (cd "$apt" && source_apt source --download-only "$package")
        rm -rf "${into:?}/$package"
        dpkg-source -q --no-copy -x "$apt/$package"_*.dsc "$into/$package"
    done
}

source_apt() {
    apt-get -q -o Dir::Etc::SourceList="$apt/sources.list" -o Dir::Etc::SourceParts=- -o Dir::State::Lists="$apt/lists" \
        -o Dir::Cache="$apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

#!/bin/sh
# Cross-builds Qt and the other libraries for Windows from Debian 12's source packages, into build/windows/prefix.
# A step that has finished is not done again. To build all afresh, delete build/windows.
set -eu
here=$(dirname "$(realpath "$0")")
cd "$here/../.."
# shellcheck source=packaging/packages.sh
. packaging/packages.sh
# shellcheck source=packaging/windows/sources.sh
. packaging/windows/sources.sh

install_missing g++ g++-mingw-w64-x86-64-posix cmake ninja-build make dpkg-dev tcl perl icu-devtools libwine-dev \
    qt6-base-dev qt6-tools-dev qt6-l10n-tools qt6-translations-l10n \
    nlohmann-json3-dev libexpected-dev libcli11-dev libtomlplusplus-dev libboost-dev

work=$PWD/build/windows
prefix=$work/prefix
mkdir -p "$work/done" "$prefix"

# once STEP: runs the function STEP unless it has finished before.
once() {
    [ ! -e "$work/done/$1" ] || return 0
    echo "Building for Windows: $1"
    "$1"
    touch "$work/done/$1"
}

sources() {
    unpack_sources "$work" qt6-base sqlite3 icu zlib snowball yaml-cpp
}

# cross NAME FOLDER OPTION...: builds and installs a CMake project.
cross() {
    name=$1
    folder=$2
    shift 2
    cmake -S "$folder" -B "$work/$name" -G Ninja --toolchain "$here/toolchain.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$prefix" "$@"
    cmake --build "$work/$name" --parallel "$(nproc)"
    cmake --install "$work/$name" --strip >/dev/null
}

sqlite() {
    (cd "$work/sources/sqlite3" && sh configure --disable-tcl --enable-fts5 >/dev/null && make sqlite3.c >/dev/null)
    cross sqlite "$here/libraries" -DLIBRARY=sqlite -DSOURCE="$work/sources/sqlite3"
}

qt() {
    # Debian leaves the headers for pen tablets out of Qt. Wine has its own.
    wintab=$work/sources/qt6-base/src/3rdparty/wintab
    mkdir -p "$wintab"
    cp /usr/include/wine/wine/windows/pktdef.h "$wintab"
    printf '#define %s\n' 'API WINAPI' 'WINELIB_NAME_AW(name) name##W' 'DECL_WINELIB_TYPE_AW(type) typedef type##W type;' |
        cat - /usr/include/wine/wine/windows/wintab.h >"$wintab/wintab.h"
    # Qt 6.4 leaves a class out without Direct2D, and uses it all the same.
    sed -i 's/QT_CONFIG(directwrite3)/0/' "$work/sources/qt6-base/src/plugins/platforms/windows/qwindowsintegration.cpp"
    # MinGW frees a thread_local object before it runs its destructor, so any thread that has matched could crash at its end.
    sed -i -e 's|^#include "qregularexpression.h"$|&\n#include <QtCore/qthreadstorage.h>|' \
        -e 's|^static thread_local \(.*\) jitStacks;$|static QThreadStorage<\1> stacks;\n#define jitStacks stacks.localData()|' \
        "$work/sources/qt6-base/src/corelib/text/qregularexpression.cpp"
    set --
    for feature in dbus printsupport xml concurrent sql_odbc pkg_config system_zlib vulkan direct2d ssl schannel \
        pdf textodfwriter mdiarea wizard http networkdiskcache dnslookup; do
        set -- "$@" "-DFEATURE_$feature=OFF"
    done
    cross qt "$work/sources/qt6-base" "$@" -DFEATURE_system_sqlite=ON -DINPUT_opengl=no \
        -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DQT_BUILD_TOOLS_WHEN_CROSSCOMPILING=OFF
}

zlib() {
    cross zlib "$here/libraries" -DLIBRARY=zlib -DSOURCE="$work/sources/zlib"
}

stemmer() {
    make -s -C "$work/sources/snowball" dist_libstemmer_c >/dev/null
    mkdir -p "$work/sources/libstemmer"
    tar -xf "$work"/sources/snowball/dist/libstemmer_c-*.tar.gz -C "$work/sources/libstemmer" --strip-components=1
    cross stemmer "$here/libraries" -DLIBRARY=stemmer -DSOURCE="$work/sources/libstemmer"
}

icu() {
    cross icu "$here/libraries" -DLIBRARY=icu -DSOURCE="$work/sources/icu/source"
}

yaml() {
    cross yaml "$work/sources/yaml-cpp" -DBUILD_TESTING=OFF -DYAML_CPP_BUILD_TESTS=OFF -DYAML_CPP_BUILD_TOOLS=OFF \
        -DYAML_CPP_BUILD_CONTRIB=OFF -DYAML_BUILD_SHARED_LIBS=OFF -DCMAKE_UNITY_BUILD=ON
}

# These libraries are headers alone, and the same for every system.
headers() {
    for name in CLI boost nlohmann tl toml++; do
        ln -sfn "/usr/include/$name" "$prefix/include/$name"
    done
    mkdir -p "$prefix/share/cmake"
    cp -r /usr/share/cmake/CLI11 /usr/share/cmake/nlohmann_json /usr/share/cmake/tl-expected "$prefix/share/cmake"
}

for step in sources sqlite zlib stemmer icu yaml qt headers; do
    once $step
done

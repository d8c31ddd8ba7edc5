#!/bin/sh
# Makes Daybook for Windows on Debian 12, under build/: a portable zip, an installer and a bundle for Claude Desktop.
# It installs what it needs. The first run also builds Qt, which is kept in build/windows.
set -eu
here=$(dirname "$(realpath "$0")")
cd "$here/../.."
# shellcheck source=packaging/packages.sh
. packaging/packages.sh

"$here/compile.sh" daybook daybook-gui
install_missing nsis zip
install_node

version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' build/windows/daybook/CMakeCache.txt)
out=$PWD/build
work=$out/windows
bin=$work/daybook/bin
folder=$work/packed/Daybook
rm -rf "$work/packed"
rm -f "$out"/daybook-*-win64.zip "$out"/daybook-*-setup.exe "$out"/daybook-*-win64.mcpb

add_licences() {
    mkdir "$1"
    cp "$here/NOTICE.txt" "$1"
    cp "$work/sources/qt6-base/LICENSES/LGPL-3.0-only.txt" "$1/Qt-LGPL-3.0.txt"
    cp "$work/sources/qt6-base/LICENSES/GPL-3.0-only.txt" "$1/Qt-GPL-3.0.txt"
    cp "$work/sources/icu/LICENSE" "$1/icu.txt"
    for source in qt6-base snowball sqlite3 yaml-cpp zlib; do
        cp "$work/sources/$source/debian/copyright" "$1/$source.txt"
    done
    for package in gcc-mingw-w64-base mingw-w64-common libboost1.74-dev libcli11-dev libexpected-dev \
        libtomlplusplus-dev nlohmann-json3-dev qt6-translations-l10n; do
        cp "/usr/share/doc/$package/copyright" "$1/${package%-dev}.txt"
    done
}

make_folder() {
    cmake --install "$work/daybook" --prefix "$folder" --strip >/dev/null
    (cd "$bin" && cp --parents lib*.dll Qt6Core.dll Qt6Gui.dll Qt6Sql.dll Qt6Widgets.dll qt.conf plugins/*/*.dll \
        translations/*.qm "$folder")
    add_licences "$folder/licences"
}

make_installer() {
    (
        cd "$folder"
        find . -type f -printf '!insertmacro EachFile "%P"\n'
        find . -mindepth 1 -depth -type d -printf '!insertmacro EachFolder "%P"\n'
    ) | tr / '\134' >"$work/packed/files.nsh"
    makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$version" -DPACKED="$work/packed" \
        -DOUTPUT="$out/daybook-$version-setup.exe" "$here/installer.nsi"
}

make_bundle() {
    bundle=$work/packed/bundle
    mkdir -p "$bundle/server"
    (cd "$folder" && cp -r --parents daybook.exe lib*.dll Qt6Core.dll Qt6Sql.dll qt.conf plugins/sqldrivers \
        "$bundle/server" && cp -r LICENSE.txt licences "$bundle")
    sed "s/@VERSION@/$version/" "$here/manifest.json" >"$bundle/manifest.json"
    rsvg-convert --width 512 --height 512 --output "$bundle/icon.png" resources/icons/daybook.svg
    mcpb=$work/mcpb/node_modules/.bin/mcpb
    [ -x "$mcpb" ] || npm install --prefix "$work/mcpb" --ignore-scripts --no-audit --no-fund @anthropic-ai/mcpb@2.1.2
    "$mcpb" validate "$bundle/manifest.json"
    "$mcpb" pack "$bundle" "$out/daybook-$version-win64.mcpb" >/dev/null
}

make_folder
(cd "$work/packed" && zip -qr9 "$out/daybook-$version-win64.zip" Daybook)
make_installer
make_bundle
ls -lh "$out"/daybook-"$version"-*

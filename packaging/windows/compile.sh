#!/bin/sh
# compile.sh [TARGET...]: cross-compiles Daybook into build/windows/daybook/bin, with all that it needs to run there.
set -eu
here=$(dirname "$(realpath "$0")")
cd "$here/../.."
# shellcheck source=packaging/packages.sh
. packaging/packages.sh

"$here/libraries.sh"
install_missing librsvg2-bin
prefix=build/windows/prefix
bin=build/windows/daybook/bin

cmake -S . -B build/windows/daybook -G Ninja --toolchain "$here/toolchain.cmake" -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG" -DCMAKE_CROSSCOMPILING_EMULATOR="$PWD/tests/windows/emulate.sh"
cmake --build build/windows/daybook --parallel "$(nproc)" ${1:+--target} "$@"

mkdir -p $bin/plugins/platforms $bin/plugins/sqldrivers $bin/translations
for module in Core Gui Network Sql Test Widgets; do
    cp -u $prefix/bin/Qt6$module.dll $bin
done
for plugin in platforms/qwindows platforms/qoffscreen sqldrivers/qsqlite; do
    cp -u $prefix/plugins/$plugin.dll $bin/plugins/$plugin.dll
done
for runtime in libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll; do
    [ -e $bin/$runtime ] ||
        x86_64-w64-mingw32-strip -o $bin/$runtime "$(x86_64-w64-mingw32-g++-posix -print-file-name=$runtime)"
done
cp -u /usr/share/qt6/translations/qtbase_ja.qm /usr/share/qt6/translations/qtbase_zh_CN.qm $bin/translations
# Without it Qt would look for plugins in the folder above, which is not Daybook's.
printf '[Paths]\nPrefix = .\n' >$bin/qt.conf

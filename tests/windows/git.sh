#!/bin/sh
# Cross-builds a git.exe from Debian's source into build/windows/git, for the tests under Wine. It reaches only
# repositories in folders.
set -eu
here=$(dirname "$(realpath "$0")")
cd "$here/../.."
# shellcheck source=packaging/windows/sources.sh
. packaging/windows/sources.sh

work=$PWD/build/windows
[ ! -e "$work/git/sh.exe" ] || exit 0
[ -d "$work/sources/git" ] || unpack_sources "$work" git
# Here the system's headers have names in lower case.
(cd "$work/sources/git" && sed -i -E 's/#include <\w+\.h>/\L&/' wrapper.c compat/win32/*.c)
make -s -C "$work/sources/git" -j "$(nproc)" git.exe uname_S=MINGW uname_R=1.0 uname_M=x86_64 uname_O=Msys \
    CC=x86_64-w64-mingw32-gcc-posix AR=x86_64-w64-mingw32-ar RC="x86_64-w64-mingw32-windres -O coff" \
    CFLAGS="-O0 -w -D__USE_MINGW_ANSI_STDIO=0" LDFLAGS="-static -municode" ZLIB_PATH="$work/prefix" prefix=/git \
    NO_CURL=1 NO_EXPAT=1 NO_GETTEXT=1 NO_ICONV=1 NO_OPENSSL=1 NO_PERL=1 NO_TCLTK=1
mkdir -p "$work/git" "$work/share/git-core/templates"
for name in git git-receive-pack git-upload-pack; do
    cp "$work/sources/git/git.exe" "$work/git/$name.exe"
done
x86_64-w64-mingw32-g++-posix -std=c++20 -static -municode "$here/Shell_win.cpp" -o "$work/git/sh.exe"

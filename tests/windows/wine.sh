# shellcheck shell=sh
# Sourced from the root of the clone. Sets Wine up in build/windows/wine, with a home folder of its own.

install_missing wine wine64 xvfb xauth fonts-inter fonts-noto-cjk fonts-dejavu-core
export HOME="$PWD/build/windows/wine" LC_ALL=C.UTF-8 TZ=UTC
export WINEPREFIX="$HOME/prefix" WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
mkdir -p "$WINEPREFIX"
[ -e "$WINEPREFIX/system.reg" ] || { wineboot --init && winecfg -v win10 && wineserver --wait; } 2>/dev/null
# Otherwise the first program starts Wine's own services, which keep that program's streams open.
wineserver --persistent || true
trap 'wineserver --kill || true' EXIT
wineboot </dev/null >/dev/null 2>&1

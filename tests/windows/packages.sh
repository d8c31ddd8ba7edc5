#!/bin/sh
# packages.sh [LINUX_DAYBOOK]: uses what packaging/windows/build.sh has made as a new user would, under Wine. With the
# Linux program it also compares the two, kills writers and times searches. Pictures go to build/windows/pictures.
set -eu
linux=${1:+$(realpath "$1")}
cd "$(dirname "$(realpath "$0")")/../.."
# shellcheck source=packaging/packages.sh
. packaging/packages.sh

if [ -z "${DAYBOOK_OWN_DISPLAY:-}" ]; then
    install_missing xvfb xauth xdotool imagemagick openbox python3
    DAYBOOK_OWN_DISPLAY=1 exec xvfb-run --auto-servernum --server-args="-screen 0 1440x900x24" \
        tests/windows/packages.sh ${linux:+"$linux"}
fi
# shellcheck source=tests/windows/wine.sh
. tests/windows/wine.sh
openbox 2>/dev/null &
tests/windows/packages_test.py build
[ -z "$linux" ] || tests/windows/beside_linux.py build "$linux"

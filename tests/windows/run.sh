#!/bin/sh
# run.sh [CTEST_OPTION...]: builds the tests for Windows, and runs them under Wine.
set -eu
cd "$(dirname "$(realpath "$0")")/../.."
# shellcheck source=packaging/packages.sh
. packaging/packages.sh

packaging/windows/compile.sh
tests/windows/git.sh
unset DISPLAY WAYLAND_DISPLAY
# shellcheck source=tests/windows/wine.sh
. tests/windows/wine.sh
WINEPATH=$(winepath --windows build/windows/git) ctest --test-dir build/windows/daybook --output-on-failure -j 2 "$@"

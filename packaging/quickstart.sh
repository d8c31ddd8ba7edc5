#!/bin/sh
# Installs what is missing on Debian 12, builds Daybook, and then:
#   quickstart.sh [OPTION...]   opens the window, with options such as --demo
#   quickstart.sh test          runs the tests, which need no display
#   quickstart.sh build         stops there
set -eu
cd "$(dirname "$(realpath "$0")")/.."
# shellcheck source=packaging/packages.sh
. packaging/packages.sh

install_missing g++ cmake ninja-build ccache git tzdata dpkg-dev file \
    qt6-base-dev qt6-svg-dev libgl-dev libqt6sql6-sqlite qt6-qpa-plugins fonts-inter fonts-dejavu-core \
    nlohmann-json3-dev libexpected-dev libcli11-dev libstemmer-dev libyaml-cpp-dev libtomlplusplus-dev libicu-dev \
    libminizip-dev zlib1g-dev libboost-dev qt6-tools-dev qt6-l10n-tools qt6-translations-l10n
cmake --preset release -DDAYBOOK_WERROR="${DAYBOOK_WERROR:-OFF}"

if [ "${1:-}" = test ]; then
    install_missing iproute2 openssh-client openssl python3-asyncssh
    install_node
    cmake --build --preset release
    ctest --preset release
    grep '^Skipped: ' build/release/Testing/Temporary/LastTest.log || true # CTest does not say why.
    exit
fi

cmake --build --preset release --target daybook daybook-gui
echo "The programs are in $PWD/build/release/bin."
if [ "${1:-}" = build ]; then
    exit
fi
if [ -z "${DISPLAY:-}${WAYLAND_DISPLAY:-}${QT_QPA_PLATFORM:-}" ]; then
    echo "There is no display to open the window on. The command line needs none: build/release/bin/daybook --help"
    exit
fi
exec build/release/bin/daybook-gui "$@"

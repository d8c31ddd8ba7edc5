# Builds and tests on Linux, Windows and macOS. This workflow has not run yet.
name: Build and test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global safe.directory "$PWD" && .ci/run

  windows-build:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 120
    steps:
      - run: apt-get update
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          key: windows-libraries-${{ hashFiles('packaging/windows/libraries.sh', 'packaging/windows/libraries/*') }}
          path: |
            build/windows/done
            build/windows/prefix
            build/windows/sources
      - run: packaging/windows/build.sh && packaging/windows/compile.sh core_tests e2e_tests ui_tests
      - uses: actions/upload-artifact@v4
        with:
          name: windows-packages
          path: build/daybook-*
      - uses: actions/upload-artifact@v4
        with:
          name: windows-tests
          path: build/windows/daybook/bin

  windows:
    needs: windows-build
    runs-on: windows-latest
    timeout-minutes: 60
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: windows-tests
          path: build/bin
      - shell: bash
        env:
          DAYBOOK_SOURCE_DIR: ${{ github.workspace }}
        run: |
          status=0
          for program in core_tests e2e_tests ui_tests; do
            "build/bin/$program.exe" || status=1
          done
          exit $status

  macos:
    runs-on: macos-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: sed -n 's/^  depends_on "\([^"]*\)".*/\1/p' packaging/macos/daybook.rb | xargs brew install
      - run: cmake --preset release -DCMAKE_PREFIX_PATH="$(brew --prefix);$(brew --prefix icu4c)"
      - run: cmake --build --preset release
      - run: ctest --preset release
      - run: cmake --install build/release --prefix "$RUNNER_TEMP/daybook" && "$RUNNER_TEMP/daybook/bin/daybook" --version

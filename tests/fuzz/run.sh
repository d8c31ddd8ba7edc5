#!/bin/sh
# run.sh [SECONDS] [NAME...]: builds the fuzzers, which needs clang, and runs each under ASan and UBSan.
# The corpus, and any input that fails, are kept in build/fuzz/corpus.
set -eu
cd "$(dirname "$(realpath "$0")")/../.."
seconds=${1:-300}
[ $# -eq 0 ] || shift
[ $# -gt 0 ] || set -- Query Time JsonRpc Import

cmake --preset fuzz
cmake --build --preset fuzz
# The fuzzers keep one store until they exit, and leave its folder behind.
TMPDIR=$(mktemp -d)
export TMPDIR
trap 'rm -rf "$TMPDIR"' EXIT
for name in "$@"; do
    corpus=build/fuzz/corpus/$name
    seeds=tests/fuzz/seeds/$name
    [ "$name" != Import ] || seeds=tests/fixtures
    mkdir -p "$corpus"
    "build/fuzz/bin/${name}Fuzzer" -max_total_time="$seconds" -max_len=8192 -timeout=20 -artifact_prefix="$corpus-" \
        "$corpus" "$seeds"
done

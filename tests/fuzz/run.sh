#!/bin/sh
# Builds the fuzzers, which needs clang, and runs each under ASan and UBSan.
#   run.sh [SECONDS] [NAME...]   for that long each, going on from the corpus in build/sanitize/corpus
#   run.sh brief                 a fixed number of inputs each, from a fixed seed and an empty corpus
# An input that fails is kept beside the corpus.
set -eu
cd "$(dirname "$(realpath "$0")")/../.."
length=${1:-300}
[ $# -eq 0 ] || shift
[ $# -gt 0 ] || set -- Query Time JsonRpc Import

cmake --preset sanitize >/dev/null
cmake --build --preset sanitize --target fuzzers
# The fuzzers keep one store until they exit, and leave its folder behind.
TMPDIR=$(mktemp -d)
export TMPDIR
trap 'rm -rf "$TMPDIR"' EXIT
for name in "$@"; do
    kept=build/sanitize/corpus/$name
    corpus=$kept
    limit=-max_total_time=$length
    seed=0 # libFuzzer picks one.
    if [ "$length" = brief ]; then
        corpus=$TMPDIR/$name
        limit=-runs=1000
        seed=1
    fi
    seeds=tests/fuzz/seeds/$name
    [ "$name" != Import ] || seeds=tests/fixtures
    mkdir -p "$kept" "$corpus"
    echo "Fuzzing $name"
    "build/sanitize/bin/${name}Fuzzer" "$limit" -seed="$seed" -max_len=8192 -timeout=60 -verbosity=0 -print_final_stats=1 \
        -artifact_prefix="$kept-" "$corpus" "$seeds"
done

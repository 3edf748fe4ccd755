#!/usr/bin/env bash
# run.sh [SECONDS [TARGET]...]: fuzzes each target in turn, by default all for two minutes each.
# With 0 seconds it only replays the inputs. They are kept in build/sanitize/corpus/, and those
# that fail in build/sanitize/findings/.
set -euo pipefail

# shellcheck source=packaging/build.sh
source "$(dirname "$0")/../../packaging/build.sh"

seconds=${1:-120}
targets=("${@:2}")
length=(-max_total_time="$seconds")
((seconds > 0)) || length=(-runs=0)

build_sanitized fuzzers yunque-cli
python3 -B tests/fuzz/seeds.py build/sanitize/bin/yunque-cli build/sanitize/corpus
mkdir -p build/sanitize/findings
cd build/sanitize/corpus
((${#targets[@]} > 0)) || targets=(*)

for target in "${targets[@]}"; do
    echo "Fuzzing $target"
    nice "../bin/${target}_fuzzer" "$target" "${length[@]}" -max_len=16384 -timeout=60 \
        -verbosity=0 -print_funcs=0 -print_final_stats=1 -artifact_prefix="../findings/$target-"
done

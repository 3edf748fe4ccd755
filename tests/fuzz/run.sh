#!/usr/bin/env bash
# run.sh [SECONDS [TARGET]...]: fuzzes each target in turn, by default all for two minutes each.
# The inputs are kept in build/fuzz/corpus/, and those that fail in build/fuzz/findings/. With 0
# seconds it only replays the seeds, which needs no coverage, and works in build/sanitize/.
set -euo pipefail

# shellcheck source=packaging/build.sh
source "$(dirname "$0")/../../packaging/build.sh"

seconds=${1:-120}
targets=("${@:2}")
length=(-max_total_time="$seconds")
sanitizer_preset=fuzz
if ((seconds == 0)); then
    length=(-runs=0)
    sanitizer_preset=sanitize
fi
folder=build/$sanitizer_preset

build_sanitized fuzzers yunque-cli
python3 -B tests/fuzz/seeds.py $folder/bin/yunque-cli $folder/corpus
mkdir -p $folder/findings
cd $folder/corpus
((${#targets[@]} > 0)) || targets=(*)

for target in "${targets[@]}"; do
    echo "Fuzzing $target"
    nice "../bin/${target}_fuzzer" "$target" "${length[@]}" -max_len=16384 -timeout=60 \
        -verbosity=0 -print_funcs=0 -print_final_stats=1 -artifact_prefix="../findings/$target-"
done

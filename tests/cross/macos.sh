#!/usr/bin/env bash
# usage: macos.sh [ZIG]
# Links core and its tests for a Mac with Apple silicon. Nothing is run. ZIG is by default the zig on the
# PATH; conda-forge has it.
set -euo pipefail

if ! zig=$(command -v "${1:-zig}"); then
    echo "There is no ${1:-zig}. Put Zig on the PATH, or give its path." >&2
    exit 2
fi
zig=$(realpath --no-symlinks "$zig")

# shellcheck source=tests/cross/build.sh
source "$(dirname "$0")/build.sh"
install_missing file

# Zig asks for its sanitizer at -O0.
folder=build/cross/macos-aarch64
build_core_tests $folder zig.cmake -DZIG="$zig" -DZIG_TARGET=aarch64-macos.13.3 \
    -DCMAKE_CXX_FLAGS_RELEASE='-O0 -g0 -fno-sanitize=undefined' -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON
file $folder/bin/core_tests | grep Mach-O

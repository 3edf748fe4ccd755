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

# shellcheck source=packaging/build.sh
source "$(dirname "$0")/../../packaging/build.sh"
install_missing file cmake ninja-build ccache googletest python3 \
    nlohmann-json3-dev libexpected-dev libeigen3-dev libboost-dev

# Zig asks for its sanitizer at -O0.
folder=build/cross/macos-aarch64
cmake --preset tests -B $folder --log-level=WARNING --toolchain "$PWD/tests/cross/zig.cmake" \
    -DCMAKE_PROJECT_Yunque_INCLUDE="$PWD/tests/cross/packages.cmake" \
    -DYUNQUE_APP=OFF -DYUNQUE_WERROR=ON -DZIG="$zig" -DZIG_TARGET=aarch64-macos.13.3 \
    -DCMAKE_CXX_FLAGS_RELEASE='-O0 -g0 -fno-sanitize=undefined' -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON
cmake --build $folder --parallel "$(cores)" --target core_tests
file $folder/bin/core_tests | grep Mach-O

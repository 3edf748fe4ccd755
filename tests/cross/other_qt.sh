#!/usr/bin/env bash
# usage: other_qt.sh PREFIX [CTEST OPTION]...
# Builds the whole program against the Qt in PREFIX, with warnings as errors, and runs the tests.
# For the newest Qt:  micromamba create -p PREFIX -c conda-forge qt6-main qt6-charts
set -euo pipefail

if [[ ! -d ${1:-}/lib/cmake/Qt6 ]]; then
    echo "usage: $0 PREFIX, where PREFIX/lib/cmake/Qt6 is a folder" >&2
    exit 2
fi
prefix=$(realpath "$1")
shift

# shellcheck source=packaging/build.sh
source "$(dirname "$0")/../../packaging/build.sh"
install_missing "${program_packages[@]}" "${test_packages[@]}"

# Beside build/ and not in it, so that ccache gives it the same core. Only Qt is taken from the
# prefix, and the newer C++ library that Qt may need.
folder=build-qt
cmake --preset tests -B $folder --log-level=WARNING -DYUNQUE_WERROR=ON \
    -DQt6_ROOT="$prefix" -DCMAKE_EXE_LINKER_FLAGS="-L$prefix/lib -Wl,-rpath,$prefix/lib"
grep "^Qt6Core_DIR:PATH=$prefix/" $folder/CMakeCache.txt
cmake --build $folder --parallel "$(cores)"
ctest --test-dir $folder --output-on-failure --no-tests=error --parallel "$(cores)" "$@"

# shellcheck shell=bash
# What the builds for other systems share. Source it; it moves to the project's root.

# shellcheck source=packaging/build.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../packaging/build.sh"

# build_core_tests FOLDER TOOLCHAIN [CMAKE OPTION]...
build_core_tests() {
    local folder=$1 toolchain=$2
    shift 2

    install_missing cmake ninja-build ccache googletest python3 \
        nlohmann-json3-dev libexpected-dev libeigen3-dev libboost-dev
    cmake --preset tests -B "$folder" --log-level=WARNING --toolchain "$PWD/tests/cross/$toolchain" \
        -DCMAKE_PROJECT_Yunque_INCLUDE="$PWD/tests/cross/packages.cmake" \
        -DYUNQUE_APP=OFF -DYUNQUE_WERROR=ON "$@"
    cmake --build "$folder" --parallel "$(cores)" --target core_tests core_figures
}

# shellcheck shell=bash
# Gets what a build needs on Windows: MSYS2's prebuilt MinGW packages.

msys2_program_packages=(
    gcc cmake ninja ccache pkgconf nsis nlohmann-json tl-expected eigen3 boost libzip libxlsxwriter
    qt6-base qt6-charts qt6-svg qt6-5compat qt6-tools qt6-translations
)
msys2_test_packages=(gtest benchmark python-jsonschema)

# prepare_windows default|tests
prepare_windows() {
    if [[ ${MSYSTEM:-} != UCRT64 ]] || ! command -v pacman >/dev/null; then
        echo "Install MSYS2 (winget install MSYS2.MSYS2), and run this in its UCRT64 shell." >&2
        exit 1
    fi
    local wanted=("${msys2_program_packages[@]}")
    [[ $1 != tests ]] || wanted+=("${msys2_test_packages[@]}")
    pacman --sync --needed --noconfirm "${wanted[@]/#/mingw-w64-ucrt-x86_64-}"
}

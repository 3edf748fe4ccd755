# shellcheck shell=bash
# What the scripts in packaging/, tests/ and .ci/ share. Source it; it moves to the project's root.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

case $OSTYPE in
msys* | cygwin*) system=windows ;;
darwin*) system=macos ;;
*) system=linux ;;
esac

# Debian 12 and later, Ubuntu 24.04 and later. Without libqt6opengl6-dev, which later releases
# have merged into qt6-base-dev, CMake does not find Charts.
program_packages=(
    g++ cmake ninja-build ccache nlohmann-json3-dev libexpected-dev libeigen3-dev libboost-dev libgl-dev
    qt6-base-dev libqt6opengl6-dev qt6-charts-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools
    qt6-l10n-tools qt6-translations-l10n qt6-qpa-plugins fonts-noto-core
    qt6-5compat-dev libxlsxwriter-dev libzip-dev pkgconf
)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev python3-jsonschema)

cores() {
    getconf _NPROCESSORS_ONLN
}

os_release() {
    sed -n "s/^$1=//p" /etc/os-release | tr -d '"'
}

# By its own name, or as one that another package provides.
is_installed() {
    dpkg-query -W -f '${db:Status-Abbrev} ${Package} ${Provides} \n' |
        grep '^ii ' | tr , ' ' | grep -F " $1 " >/dev/null
}

install_missing() {
    [[ $system == linux ]] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu, so these are taken to be installed: $*" >&2
        return
    fi

    local package missing=() as_root=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    if ((${#missing[@]} == 0)); then
        return
    fi

    ((EUID == 0)) || as_root=(sudo)
    echo "Installing: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# build default|tests [TARGET]...
build() {
    local preset=$1 werror=OFF
    shift

    case $system in
    linux)
        [[ -z ${CI:-} ]] || werror=ON
        install_missing "${program_packages[@]}"
        ;;
    windows)
        source packaging/windows/toolchain.sh
        prepare_windows "$preset"
        ;;
    macos)
        source packaging/macos/toolchain.sh
        prepare_macos "$preset"
        preset=macos-$preset
        preset=${preset%-default}
        ;;
    esac
    cmake --preset "$preset" -DYUNQUE_WERROR=$werror --log-level=WARNING
    cmake --build build --parallel "$(cores)" --target "${@:-all}"
}

# [sanitizer_preset=threads|fuzz] build_sanitized TARGET...
build_sanitized() {
    install_missing "${program_packages[@]}" "${test_packages[@]}" clang-22 libclang-rt-22-dev llvm-22
    cmake --preset "${sanitizer_preset:-sanitize}" --log-level=WARNING
    cmake --build "build/${sanitizer_preset:-sanitize}" --parallel "$(cores)" --target "$@"
}

# pack FOLDER: writes what CPack makes of that build to build/packages/.
pack() {
    rm -rf "$1/staging"
    mkdir -p build/packages
    cpack --config "$1/CPackConfig.cmake" -B "$1/staging"
    find "$1/staging" -maxdepth 1 -type f -exec mv {} build/packages \;
}

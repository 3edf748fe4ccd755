# shellcheck shell=bash
# Gets what a build needs on macOS. Downloads stay in build/.

# An older Qt does not compile with Xcode 26.4 (QTBUG-145239).
qt_version=6.11.1
# A later py7zr fails at random under aqtinstall (miurahr/aqtinstall 995).
qt_installer=(aqtinstall==3.3.0 py7zr==1.1.0)
vcpkg_release=2025.10.17

# prepare_macos default|tests
prepare_macos() {
    if ! command -v brew >/dev/null; then
        echo "Install Homebrew first." >&2
        exit 1
    fi
    brew bundle --no-upgrade --file packaging/macos/Brewfile

    [[ -d build/python ]] || python3 -m venv build/python
    [[ $1 != tests ]] || build/python/bin/pip install --quiet jsonschema
    [[ -n ${QT_ROOT_DIR:-} ]] || prepare_qt

    export VCPKG_ROOT=$PWD/build/vcpkg
    [[ -d $VCPKG_ROOT ]] ||
        git clone --depth 1 --branch $vcpkg_release https://github.com/microsoft/vcpkg "$VCPKG_ROOT"
}

prepare_qt() {
    export QT_ROOT_DIR=$PWD/build/qt/$qt_version/macos
    if [[ ! -d $QT_ROOT_DIR/lib/cmake/Qt6Core5Compat ]]; then
        build/python/bin/pip install --quiet "${qt_installer[@]}"
        build/python/bin/aqt install-qt mac desktop $qt_version clang_64 \
            --modules qtcharts qt5compat --outputdir build/qt
    fi
}

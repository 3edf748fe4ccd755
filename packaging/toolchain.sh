# shellcheck shell=bash
# Gets what a build needs on Windows and macOS. Downloads stay in build/.

qt_version=6.10.1
vcpkg_release=2025.10.17

require() {
    command -v "$1" >/dev/null && return
    echo "$1 is not on the path. $2" >&2
    exit 1
}

# prepare_windows default|tests
prepare_windows() {
    require cl "Start Git Bash from Visual Studio's x64 Native Tools Command Prompt."
    require ninja "Add the C++ CMake tools in the Visual Studio Installer."
    require python "Install it with: winget install Python.Python.3.13"
    prepare_python python Scripts "$1"
    prepare_qt windows win64_msvc2022_64 msvc2022_64
    prepare_vcpkg

    # Windows has no rpath, so the programs in build/bin find Qt on the path.
    PATH=$(cygpath --unix "$QT_ROOT_DIR")/bin:$PATH
}

# prepare_macos default|tests
prepare_macos() {
    require brew "Install Homebrew first."
    brew bundle --no-upgrade --file packaging/macos/Brewfile
    prepare_python python3 bin "$1"
    prepare_qt mac clang_64 macos
    prepare_vcpkg
}

# prepare_python PYTHON SCRIPTS_FOLDER default|tests
prepare_python() {
    [[ -d build/python ]] || "$1" -m venv build/python
    PATH=$PWD/build/python/$2:$PATH
    [[ $3 != tests ]] || python -m pip install --quiet jsonschema
}

# prepare_qt HOST ARCHITECTURE FOLDER: Qt's own build, unless QT_ROOT_DIR names another.
prepare_qt() {
    [[ -z ${QT_ROOT_DIR:-} ]] || return 0

    export QT_ROOT_DIR=$PWD/build/qt/$qt_version/$3
    if [[ ! -d $QT_ROOT_DIR/lib/cmake/Qt6Core5Compat ]]; then
        python -m pip install --quiet aqtinstall
        python -m aqt install-qt "$1" desktop $qt_version "$2" --modules qtcharts qt5compat \
            --outputdir build/qt
    fi
}

# The copy in Visual Studio will not do: it refuses a manifest that names no baseline.
prepare_vcpkg() {
    export VCPKG_ROOT=$PWD/build/vcpkg
    [[ -d $VCPKG_ROOT ]] ||
        git clone --depth 1 --branch $vcpkg_release https://github.com/microsoft/vcpkg "$VCPKG_ROOT"
}

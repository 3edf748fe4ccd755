# shellcheck shell=bash
# What the scripts that use Wine share. Source it; it moves to the project's root.

# shellcheck source=packaging/build.sh
source "$(dirname "${BASH_SOURCE[0]}")/../build.sh"

# use_wine SCRIPT [ARGUMENT]...: SCRIPT is the caller's path from the project's root. It is started
# again on a display of its own, with a Wine of its own.
use_wine() {
    [[ ${WINEPREFIX:-} != "$PWD/build/wine/prefix" ]] || return 0

    install_missing wine wine64 xauth xvfb fonts-noto-core
    export WINEPREFIX=$PWD/build/wine/prefix WINEDEBUG=-all LC_ALL=C.UTF-8
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='

    # The tests take their fonts from Windows's folder, which Wine leaves empty.
    mkdir -p "$WINEPREFIX/drive_c/windows/Fonts"
    cp /usr/share/fonts/truetype/noto/NotoSans-{Regular,Bold}.ttf "$WINEPREFIX/drive_c/windows/Fonts"
    exec xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' "$@"
}

#!/usr/bin/env bash
# Checks the DEB and the tarball in build/packages/, each in a clean root of this system's release.
# It needs root, and leaves a picture of each window in build/verify/.
set -euo pipefail

script=$(realpath "$0")
# shellcheck source=packaging/build.sh
source "$(dirname "$0")/../build.sh"

if ((EUID != 0)); then
    echo "Run this as root: it uses debootstrap and chroot." >&2
    exit 1
fi
if [[ ${1:-} != --on-own-display ]]; then
    install_missing appstream debootstrap desktop-file-utils lintian xauth xvfb
    exec xvfb-run --auto-servernum --server-args '-screen 0 1400x900x24' "$script" --on-own-display
fi

deb=$(echo build/packages/*.deb)
tarball=$(echo build/packages/*.tar.gz)
work=$PWD/build/verify
root=$work/root

fail() {
    echo "$1" >&2
    exit 1
}

# The mount ends with the command, so the root is always safe to delete.
inside() {
    unshare --mount-proc="$root/proc" chroot "$root" env --ignore-environment \
        PATH=/usr/sbin:/usr/bin HOME=/tmp/home XDG_RUNTIME_DIR=/tmp/home LANG=C.UTF-8 \
        DEBIAN_FRONTEND=noninteractive DISPLAY="$DISPLAY" XAUTHORITY=/tmp/xauthority "$@"
}

# new_root PACKAGE...
new_root() {
    if [[ ! -d $work/base ]]; then
        rm -rf "$work/unfinished"
        debootstrap --variant=minbase "$(os_release VERSION_CODENAME)" "$work/unfinished" \
            >"$work/debootstrap.log"
        mv "$work/unfinished" "$work/base"
    fi
    rm -rf "$root"
    cp -a "$work/base" "$root"
    install -d -m 700 -o nobody "$root/tmp/home"
    install -m 644 "$XAUTHORITY" "$root/tmp/xauthority"
    cp "$deb" "$root/tmp/yunque.deb"
    cp packaging/check_start.sh resources/games/metin2/examples/1-duel.yunque "$root/tmp"
    inside apt-get install -y --no-install-recommends -o Dpkg::Use-Pty=0 "$@" >"$work/apt.log" 2>&1 ||
        fail "$(tail "$work/apt.log")"
}

# start_as_user FOLDER LANGUAGE PICTURE
start_as_user() {
    inside LANGUAGE="$2" setpriv --reuid nobody --regid nogroup --clear-groups timeout 300 \
        /tmp/check_start.sh "$1/yunque" "$1/yunque-cli" /tmp/1-duel.yunque /tmp/home/window.png
    cp "$root/tmp/home/window.png" "$work/$3"
}

mkdir -p "$work"

echo "The DEB's metadata"
lintian --allow-root --fail-on error,warning "$deb"
desktop-file-validate packaging/linux/yunque.desktop
appstreamcli validate --no-net packaging/linux/*.metainfo.xml

echo "The DEB, with nothing but its dependencies"
new_root /tmp/yunque.deb
start_as_user /usr/bin en deb.png
grep -qF 'application/x-yunque:*.yunque' "$root/usr/share/mime/globs2" ||
    fail "The file type is not registered."
inside dpkg --purge yunque >/dev/null
left=$(find "$root/usr" -iname '*yunque*')
[[ -z $left ]] || fail "Removing the package leaves $left"

echo "The tarball, where there is no Qt"
new_root libfontconfig1 libharfbuzz0b libdbus-1-3 libx11-6 libx11-xcb1
[[ -z $(find "$root" -name 'libQt*') ]] || fail "The root has a Qt of its own."
folder="/opt/Mis programas/Añadidos de Ramón"
mkdir -p "$root$folder"
tar --extract --file "$tarball" --directory "$root$folder" --strip-components 1
start_as_user "$folder" es tarball.png
inside find "$folder/plugins" -name '*.so' -exec ldd {} + >"$work/ldd.log"
if grep 'not found' "$work/ldd.log"; then
    fail "A plugin lacks a library."
fi

rm -rf "$root"
echo "Both packages work."

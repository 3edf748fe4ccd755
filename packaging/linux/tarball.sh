#!/usr/bin/env bash
# Packs the programs in build/ with the system's Qt into a folder that runs from anywhere.
set -euo pipefail
umask 022

# shellcheck source=packaging/build.sh
source "$(dirname "$0")/../build.sh"

version=$(build/bin/yunque-cli --version)
name=yunque-${version#* }-linux-$(uname -m)
tree=build/staging/$name

# Every desktop has these, and they must match its fonts, its display and each other.
left_to_system='^(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+|z|png16|fontconfig|freetype'
left_to_system+='|harfbuzz|glib-2\.0|dbus-1|X11|X11-xcb|xcb))\.so'

# The input contexts bring dead keys, without which no accent can be typed.
plugins=(
    platforms/libqxcb.so platforms/libqoffscreen.so imageformats/libqsvg.so iconengines/libqsvgicon.so
    platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so
)

# Debian lists some files under /lib and others under /usr/lib, which are the same folder.
package_of() {
    dpkg-query --search "*${1#/usr}" | sed -n '1s/[:,].*//p'
}

add_licence() {
    install -D -m 644 "/usr/share/doc/$1/copyright" "$tree/share/doc/yunque/licenses/$1"
    dpkg-query --show --showformat '${source:Package} ${source:Version}\n' "$1" >>"$tree.sources"
}

# carry FILE PLACE
carry() {
    install -D -m 644 "$1" "$tree/$2"
    add_licence "$(package_of "$(realpath "$1")")"
}

carry_libraries_of() {
    local library path
    for library in $(patchelf --print-needed "$1"); do
        if [[ ! $library =~ $left_to_system && ! -e $tree/lib/$library ]]; then
            path=$(ldd "$1" | awk -v name="$library" '$1 == name {print $3}')
            carry "$path" "lib/$library"
            carry_libraries_of "$path"
        fi
    done
}

# look_in PLACE FILE...: makes each find its libraries at PLACE, from its own folder.
look_in() {
    patchelf --set-rpath "\$ORIGIN/$1" "${@:2}"
}

rm -rf "$tree" "$tree.sources"
cmake --install build --prefix "$PWD/$tree" --strip >/dev/null

qt_plugins=$(qmake6 -query QT_INSTALL_PLUGINS)
for plugin in "${plugins[@]}"; do
    carry "$qt_plugins/$plugin" "plugins/$plugin"
done
carry "$(qmake6 -query QT_INSTALL_TRANSLATIONS)/qtbase_es.qm" translations/qtbase_es.qm
for file in "$tree"/bin/* "$tree"/plugins/*/*; do
    carry_libraries_of "$file"
done

look_in ../lib "$tree"/bin/*
look_in . "$tree"/lib/*
look_in ../../lib "$tree"/plugins/*/*
printf '%s\n' '[Paths]' Prefix=.. Plugins=plugins Translations=translations >"$tree/bin/qt.conf"
ln -s bin/yunque bin/yunque-cli "$tree"

for package in nlohmann-json3-dev libexpected-dev libeigen3-dev libboost-dev; do
    add_licence $package
done
cp -rL /usr/share/common-licenses "$tree/share/doc/yunque/licenses"
cp LICENSE "$tree"
{
    echo "The libraries come from these source packages of $(os_release PRETTY_NAME):"
    sort -u "$tree.sources"
} >"$tree/share/doc/yunque/licenses/SOURCES"

mkdir -p build/packages
tar --create --gzip --owner 0 --group 0 --sort name --file "build/packages/$name.tar.gz" \
    --directory build/staging "$name"

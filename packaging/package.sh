#!/usr/bin/env bash
# Installs what is missing, builds Yunque and writes this system's packages to build/packages/.
set -euo pipefail

# shellcheck source=packaging/build.sh
source "$(dirname "$0")/build.sh"

install_missing dpkg-dev file patchelf
build default yunque yunque-cli

rm -rf build/packages
pack build

case $system in
linux) packaging/linux/tarball.sh ;;
windows) packaging/windows/installer.sh build/packages/*.zip ;;
esac
ls -lh build/packages

name: Packages

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  packages:
    name: ${{ matrix.system }} (${{ matrix.runner }})
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest release that is supported, since the tarball runs on none older than its own.
          - {system: linux, runner: ubuntu-24.04, image: 'debian:12'}
          - {system: windows, runner: windows-2022}
          - {system: macos, runner: macos-15}
    container:
      image: ${{ matrix.image }}
      options: --privileged # the clean roots mount /proc

    steps:
      - uses: actions/checkout@v4

      - name: Put MSVC on the path
        if: matrix.system == 'windows'
        uses: ilammy/msvc-dev-cmd@v1

      - name: Keep Qt between runs
        if: matrix.system != 'linux'
        uses: actions/cache@v4
        with:
          path: build/qt
          key: qt-${{ matrix.runner }}-${{ hashFiles('packaging/toolchain.sh') }}

      - name: Build and package
        id: package
        run: packaging/package.sh

      - name: Install and start the packages
        run: packaging/${{ matrix.system }}/verify.sh

      - name: Test
        if: ${{ !cancelled() && steps.package.outcome == 'success' }}
        run: tests/run.sh

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() && steps.package.outcome == 'success' }}
        with:
          name: yunque-${{ matrix.system }}
          path: |
            build/packages/*
            build/verify/*.png
          if-no-files-found: error

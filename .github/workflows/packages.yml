name: Packages

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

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
          - {system: linux, runner: ubuntu-24.04, image: 'debian:12', shell: bash}
          - {system: windows, runner: windows-2022, shell: 'msys2 {0}'}
          - {system: macos, runner: macos-15, shell: bash}
    container:
      image: ${{ matrix.image }}
      options: --privileged # the clean roots mount /proc
    defaults:
      run:
        shell: ${{ matrix.shell }}

    steps:
      - uses: actions/checkout@v4

      - name: Set up MSYS2
        if: matrix.system == 'windows'
        uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
          install: git

      - name: Keep Qt between runs
        if: matrix.system == 'macos'
        uses: actions/cache@v4
        with:
          path: build/qt
          key: qt-${{ matrix.runner }}-${{ hashFiles('packaging/macos/toolchain.sh') }}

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

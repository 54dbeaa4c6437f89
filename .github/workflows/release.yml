name: Release

# A run that is started by hand builds and tests the zips, and releases nothing.
on:
  push:
    tags: ['v[0-9]*', '[0-9]*']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  zip:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {runner: windows-2025, system: windows-x86_64}
          - {runner: macos-15, system: macos-arm64}
          - {runner: macos-15-intel, system: macos-x86_64}
          - {runner: ubuntu-24.04, system: linux-x86_64}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: ./package
      - run: dist/smoke target/dist/alley-*-${{ matrix.system }}.zip
      # Every runner also builds the zip for any system. The release takes Linux's copy.
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: target/dist/alley-*${{ runner.os != 'Linux' && matrix.system || '' }}.zip
          if-no-files-found: error

  release:
    if: github.event_name == 'push'
    needs: zip
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          path: target/dist
          merge-multiple: true
      - run: dist/release "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}

name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    # The system that the app is developed on. Ubuntu has Chromium only as a snap.
    container:
      image: rust:1.95-bookworm
      options: --init --shm-size=2g
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup component add clippy rustfmt
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run

  advisories:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: scripts/check-dependencies advisories

  deb:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, name: linux-x64 }
          - { runner: ubuntu-24.04-arm, name: linux-arm64 }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container:
      image: rust:1.95-bookworm
      # The engines' sandboxes need user namespaces, which Docker's defaults deny.
      options: --init --shm-size=2g --privileged
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: Swatinem/rust-cache@v2
      - run: scripts/try-install deb
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: target/release/bundle/deb/*.deb
          if-no-files-found: error

  # The end-to-end suite needs Xvfb, so these run the unit tests and the main job, on the runner's Chrome.
  other-systems:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: macos-latest, name: macos-arm64, installer: pkg/*.pkg, binary: sidebar-browser }
          - { runner: macos-15-intel, name: macos-x64, installer: pkg/*.pkg, binary: sidebar-browser }
          - { runner: windows-latest, name: windows, installer: nsis/*.exe, binary: sidebar-browser.exe }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - run: npm ci
      - run: cargo test --locked --workspace --release
      - run: scripts/bundle
      - run: node tests/server/main-job.mjs target/release/${{ matrix.binary }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: target/release/bundle/${{ matrix.installer }}
          if-no-files-found: error

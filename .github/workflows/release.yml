name: Release

# It leaves the files as one artifact of the run, and publishes nothing.
on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, system: linux-x64 }
          - { runner: ubuntu-24.04-arm, system: linux-arm64 }
    runs-on: ${{ matrix.runner }}
    container:
      image: rust:1.95-bookworm
      # The engines' sandboxes need user namespaces, which Docker's defaults deny.
      options: --init --shm-size=2g --privileged
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: The tag names this version
        run: test "v$(cargo pkgid --locked -p sidebar-browser | sed 's/.*[#@]//')" = "$GITHUB_REF_NAME"
      - run: scripts/try-install npm
      - run: scripts/try-install deb
      - run: mkdir files && cp target/release/bundle/{deb/*.deb,npm/*-${{ matrix.system }}-*.tgz} files
      - name: The launcher is the same everywhere
        if: matrix.system == 'linux-x64'
        run: cp target/release/bundle/npm/sidebar-browser-[0-9]*.tgz files
      - uses: actions/upload-artifact@v4
        with: { name: "built-${{ matrix.system }}", path: files, if-no-files-found: error }

  other-systems:
    strategy:
      matrix:
        include:
          - { runner: macos-latest, system: darwin-arm64, binary: sidebar-browser }
          - { runner: macos-15-intel, system: darwin-x64, binary: sidebar-browser }
          - { runner: windows-latest, system: win32-x64, binary: sidebar-browser.exe }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: npm ci
      - run: scripts/pack-npm
      - run: node tests/server/main-job.mjs target/release/${{ matrix.binary }}
      - run: scripts/import-signing-keys >>"$GITHUB_ENV"
        env:
          MACOS_CERTIFICATES: ${{ secrets.MACOS_CERTIFICATES }}
          CERTIFICATE_PASSWORD: ${{ secrets.CERTIFICATE_PASSWORD }}
      - run: |
          installer=$(scripts/bundle)
          mkdir files && cp "$installer" target/release/bundle/npm/*-${{ matrix.system }}-*.tgz files
        env:
          NOTARY_APPLE_ID: ${{ secrets.NOTARY_APPLE_ID }}
          NOTARY_PASSWORD: ${{ secrets.NOTARY_PASSWORD }}
          NOTARY_TEAM_ID: ${{ secrets.NOTARY_TEAM_ID }}
          WINDOWS_SIGN_COMMAND: ${{ secrets.WINDOWS_SIGN_COMMAND }}
      - uses: actions/upload-artifact@v4
        with: { name: "built-${{ matrix.system }}", path: files, if-no-files-found: error }

  checksums:
    needs: [linux, other-systems]
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v4
        with: { pattern: built-*, merge-multiple: true, path: files }
      - working-directory: files
        env:
          GPG_KEY: ${{ secrets.GPG_KEY }}
        run: |
          sha256sum sidebar-browser* >SHA256SUMS
          if [[ -n $GPG_KEY ]]; then
            gpg --batch --import <<<"$GPG_KEY"
            gpg --batch --armor --detach-sign SHA256SUMS
          fi
      - uses: actions/upload-artifact@v4
        with: { name: "sidebar-browser-${{ github.ref_name }}", path: files }

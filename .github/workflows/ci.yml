name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A binary that is built on the container's glibc 2.35 also runs on newer ones.
          - { os: ubuntu-latest, container: "ubuntu:22.04", name: linux-x86_64 }
          - { os: windows-latest, name: windows-x86_64 }
          - { os: macos-latest, name: macos-arm64 }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - name: Give the container a C compiler and rustup
        if: matrix.container
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends build-essential ca-certificates curl git
          curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --no-self-update
      - run: .ci/run

      - name: Build the binary
        if: github.ref_type == 'tag'
        env:
          PACKAGE: cubeterm-${{ github.ref_name }}-${{ matrix.name }}
          # Without this, the Windows binary needs Visual C++'s runtime to be installed.
          CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
        run: |
          cargo build --release --locked
          mkdir dist
          if [ "$RUNNER_OS" = Windows ]; then
            cp target/release/cubeterm.exe "dist/$PACKAGE.exe"
          else
            tar -czf "dist/$PACKAGE.tar.gz" -C target/release cubeterm
          fi
      - uses: actions/upload-artifact@v7
        if: github.ref_type == 'tag'
        with:
          name: ${{ matrix.name }}
          path: dist
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Attach the binaries to the tag
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber

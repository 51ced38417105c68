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
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, command: bash .ci/run }
          - { os: macos-latest, command: cargo test --locked }
          - { os: windows-latest, command: cargo test --locked }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup default "$(cat .ci/rust-version)"
      - run: ${{ matrix.command }}

  oldest-rust:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal
          cargo "+$version" check --locked

  build:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        # A binary needs at least the glibc that it was built with, which in this container is 2.31.
        include:
          - { os: ubuntu-latest, container: "buildpack-deps:bullseye" }
          - { os: ubuntu-24.04-arm, container: "buildpack-deps:bullseye" }
          - { os: macos-latest, container: "" }
          - { os: macos-15-intel, container: "" }
          - { os: windows-latest, container: "" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v5
      - if: matrix.container != ''
        run: |
          curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - run: rustup default "$(cat .ci/rust-version)"
      - run: cargo build --locked --release
      - name: Pack the binary with its manual and licences
        run: |
          name=noughts-$GITHUB_REF_NAME-$(rustc --print host-tuple)
          mkdir dist "$name"
          program=noughts
          [ "$RUNNER_OS" != Windows ] || program=noughts.exe
          cp -R "target/release/$program" README.md LICENSE docs "$name"
          bash .ci/licences >"$name/third-party-licences.txt"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "dist/$name.zip" "$name"
          else
            tar -czf "dist/$name.tar.gz" "$name"
          fi
      - if: runner.os == 'Linux'
        run: bash .ci/deb && cp target/debian/*.deb dist
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist

  release:
    needs: [test, oldest-rust, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

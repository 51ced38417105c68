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
          - { os: macos-latest, command: cargo test --locked --release }
          - { os: windows-latest, command: cargo test --locked --release }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup default stable
      - run: ${{ matrix.command }}

  build:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        # The binary needs at least the glibc that it was built with, so this Ubuntu is an old one.
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup default stable
      - run: cargo build --locked --profile dist
      - name: Pack the binary with its manual and licences
        run: |
          name=noughts-$GITHUB_REF_NAME-$(rustc --print host-tuple)
          mkdir dist "$name"
          program=noughts
          [ "$RUNNER_OS" != Windows ] || program=noughts.exe
          cp -R "target/dist/$program" README.md LICENSE docs "$name"
          bash .ci/licences >"$name/third-party-licences.txt"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "dist/$name.zip" "$name"
          else
            tar -czf "dist/$name.tar.gz" "$name"
          fi
      - if: runner.os == 'Linux'
        run: bash .ci/deb && cp target/debian/*.deb dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist

  release:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

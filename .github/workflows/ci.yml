name: Test and release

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

env:
  PYTHONUTF8: "1"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: bash .ci/run
      - if: runner.os != 'Linux'
        run: python packaging/bootstrap.py pytest

  version:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v5
      - name: The tag names the version in pyproject.toml
        working-directory: packaging
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import common; print(common.VERSION)')"

  build-linux:
    needs: [test, version]
    # The package needs a glibc as new as that of the system that builds it.
    runs-on: ubuntu-22.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/build_linux.py
      - run: python packaging/try_linux.py
      - name: Install it, and start it on every game with --smoke
        run: |
          sudo apt-get update
          sudo apt-get install -y ./dist/*.deb xvfb
          xvfb-run -a python packaging/trial.py /usr/bin/table-assistant
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist/*
          if-no-files-found: error

  build-windows:
    needs: [test, version]
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: python packaging/build_windows.py
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/*
          if-no-files-found: error

  try-windows:
    needs: build-windows
    runs-on: windows-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v4
        with:
          name: windows
          path: dist
      - name: Install it, and start it on every game with --smoke
        shell: pwsh
        run: |
          $setup = Start-Process (Get-Item dist/*.exe).FullName -ArgumentList /S -Wait -PassThru
          if ($setup.ExitCode) { exit $setup.ExitCode }
          python packaging/trial.py "$env:LOCALAPPDATA/Programs/Table Assistant/table-assistant.exe"

  build-macos:
    needs: [test, version]
    strategy:
      matrix:
        os: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/build_macos.py
      - name: Mount it, and start it on every game with --smoke
        run: |
          hdiutil attach -readonly -nobrowse -mountpoint "$RUNNER_TEMP/image" dist/*.dmg
          python packaging/trial.py "$RUNNER_TEMP/image/Table Assistant.app/Contents/MacOS/table-assistant"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  release:
    needs: [build-linux, try-windows, build-macos]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Attach the installers and their checksums
        run: |
          sha256sum table-assistant* > SHA256SUMS.txt
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber table-assistant* SHA256SUMS.txt

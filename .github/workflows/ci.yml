name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  # Builds and tries the installers as well, and leaves them as the run's artifacts.
  workflow_dispatch:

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
        # The oldest and the newest that pyproject.toml allows.
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    env:
      UV_PYTHON: ${{ matrix.python }}
      ALL_CHECKS: ${{ matrix.os == 'ubuntu-24.04' && matrix.python == '3.11' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: env.ALL_CHECKS == 'true'
        run: bash .ci/run
      - if: env.ALL_CHECKS != 'true'
        run: python packaging/bootstrap.py --locked pytest -n auto

  oldest-libraries:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/bootstrap.py --isolated --resolution lowest-direct pytest -n auto

  version:
    # The builds need this job, so they run only when it does.
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v5
      - name: The tag names the version in pyproject.toml
        if: github.ref_type == 'tag'
        working-directory: packaging
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import common; print(common.VERSION)')"

  build-linux:
    needs: [test, version]
    runs-on: ubuntu-24.04
    # The package carries the Python of the system that builds it, and needs the glibc that this Python needs.
    container: debian:12
    timeout-minutes: 30
    env:
      DEBIAN_FRONTEND: noninteractive
      LC_ALL: C.UTF-8
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git python3
      - uses: actions/checkout@v5
      - run: python3 packaging/build_linux.py
      - run: python3 packaging/try_linux.py
      - name: Install it, and start it on every game with --smoke
        run: |
          apt-get install -y ./dist/*.deb xauth xvfb
          xvfb-run -a python3 packaging/trial.py /usr/bin/table-assistant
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
    if: github.ref_type == 'tag'
    needs: [build-linux, try-windows, build-macos, oldest-libraries]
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

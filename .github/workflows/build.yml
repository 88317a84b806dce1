name: Build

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
  linux:
    runs-on: ubuntu-latest
    # The build's glibc is the oldest that the packages run on.
    container: debian:12
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run
      - run: ./run package linux
      - name: Install and self-test
        run: |
          apt-get install -y --no-install-recommends ./dist/*.deb xauth xvfb
          xvfb-run --auto-servernum wordhive self-test
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: dist/wordhive[-_]*
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: "3.11"
      - name: Install NSIS
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"
      - run: ./run test
      - run: ./run package windows
      - name: Install and self-test
        shell: pwsh
        run: |
          Start-Process (Get-Item dist/*-setup.exe).FullName -ArgumentList /S -Wait
          & "$env:LOCALAPPDATA/Programs/Wordhive/wordhive.exe" self-test
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: dist/wordhive-*
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: "3.11"
      - run: ./run test
      - run: ./run package macos
      - name: Mount and self-test
        run: |
          hdiutil attach -readonly -mountpoint "$RUNNER_TEMP/image" dist/*.dmg
          "$RUNNER_TEMP/image/Wordhive.app/Contents/MacOS/wordhive" self-test
      - uses: actions/upload-artifact@v6
        with:
          name: macos
          path: dist/wordhive-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Check the files, and that the tag is their version
        run: |
          sha256sum --check ./*.sha256
          ls "wordhive_${GITHUB_REF_NAME#v}"_*.deb
      - name: Attach them to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber ./wordhive*

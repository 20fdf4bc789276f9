name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The oldest system that the program runs on. Installing the .deb here proves that it does.
    container: ubuntu:22.04
    timeout-minutes: 40
    env:
      DEBIAN_FRONTEND: noninteractive
      LANG: C.UTF-8
      # An empty folder. The runner's own cache holds Pythons that need a newer C library.
      AGENT_TOOLSDIRECTORY: /opt/hostedtoolcache
    steps:
      - name: Install what the actions and Python need
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git lsb-release python3 xauth xvfb
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python packaging/build linux
      - name: Install and self-test
        run: |
          apt-get install -y ./dist/*.deb
          # The installed program must not lean on the Python that built it.
          unset LD_LIBRARY_PATH
          packaging/demand-3d xvfb-run -a -s "-screen 0 1400x900x24" roundfour --self-test --screenshot self-test.png
      - uses: actions/upload-artifact@v7
        with:
          name: installer-linux
          path: dist/*
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: screenshot-linux
          path: self-test.png

  windows:
    runs-on: windows-2025
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python packaging/build windows
      - name: Install, with Mesa's software OpenGL in place of a graphics card
        shell: pwsh
        run: |
          $setup = Start-Process -Wait -PassThru (Get-Item dist/*-setup.exe).FullName /S
          if ($setup.ExitCode) { exit $setup.ExitCode }
          C:\msys64\usr\bin\bash -lc "pacman -Sy --noconfirm mingw-w64-ucrt-x86_64-mesa"
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          Copy-Item C:\msys64\ucrt64\bin\*.dll "$env:LOCALAPPDATA\Programs\Round Four"
      - name: Self-test
        env:
          GALLIUM_DRIVER: llvmpipe
          QT_OPENGL: desktop
          # Named, it is looked for beside the program, as PyOpenGL does. Otherwise Qt takes System32's.
          QT_OPENGL_DLL: opengl32
        run: |
          program=$(cygpath "$LOCALAPPDATA/Programs/Round Four/roundfour-cli.exe")
          packaging/demand-3d "$program" --self-test --screenshot self-test.png
      - uses: actions/upload-artifact@v7
        with:
          name: installer-windows
          path: dist/*
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: screenshot-windows
          path: self-test.png

  macos:
    # The oldest system that the program runs on: pip takes wheels that suit it, and the self-test proves them.
    runs-on: macos-15
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python packaging/build macos
      # Nothing here supplies OpenGL, so either board passes, and the log says which.
      - name: Self-test
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/disk"
          "$RUNNER_TEMP/disk/Round Four.app/Contents/MacOS/roundfour" --self-test --screenshot "$PWD/self-test.png"
      - uses: actions/upload-artifact@v7
        with:
          name: installer-macos
          path: dist/*
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: screenshot-macos
          path: self-test.png

  publish:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: installer-*
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          test -e "RoundFour-${GITHUB_REF_NAME#v}-setup.exe" || { echo "The tag is not the version."; exit 1; }
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes ./*

name: Build

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Not the newest Ubuntu, because the .deb names the libraries of the system that built it.
          - os: ubuntu-24.04
            launcher: hanoi/bin/hanoi
          - os: windows-2025
            launcher: Hanoi/hanoi-cli.exe
          - os: macos-26
            launcher: Hanoi.app/Contents/MacOS/Hanoi
          - os: macos-26-intel
            launcher: Hanoi.app/Contents/MacOS/Hanoi
    runs-on: ${{ matrix.os }}
    timeout-minutes: 75
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      # The tests trace Python programs, and run the listings.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install text layout and fonts
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq fakeroot libpangoft2-1.0-0 fontconfig fonts-dejavu-core fonts-noto-cjk
      - name: Test and build
        run: mvn --batch-mode --no-transfer-progress -Papp verify
      - name: Run the portable app
        run: |
          app="target/app/${{ matrix.launcher }}"
          "$app" solve --disks 4 | "$app" check --disks 4 -
      # An uploaded folder would lose its launcher's permission to run.
      - name: Wrap the portable app
        env:
          LAUNCHER: ${{ matrix.launcher }}
        run: tar -czf "target/app/hanoi-$RUNNER_OS-$RUNNER_ARCH.tar.gz" -C target/app "${LAUNCHER%%/*}"
      - uses: actions/upload-artifact@v6
        with:
          name: hanoi-${{ runner.os }}-${{ runner.arch }}
          if-no-files-found: error
          path: |
            target/hanoi.jar
            target/app/*.tar.gz
            target/app/*.deb
            target/app/*.msi
            target/app/*.dmg

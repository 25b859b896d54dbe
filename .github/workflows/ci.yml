name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        command:
          - .ci/run
          - tests/toolchains sanitizers threads
          - tests/toolchains libcxx arm
          - tests/toolchains mingw 32bit
          - tests/toolchains conda boost176 packages
          - tests/toolchains fuzz
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates curl bzip2
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
      - run: ${{ matrix.command }}

  # These two are unproved: neither has run yet, so they may fail for reasons of their own.
  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - run: brew install boost catch2 cli11 nlohmann-json tomlplusplus utf8proc
      - run: cmake -S . -B build/macos -DEXODDS_INSTALL=OFF
      - run: cmake --build build/macos -j 3
      # The other scripts assume Linux's tools and devices.
      - run: ctest --test-dir build/macos -j 3 --output-on-failure -E 'files|programs|docs'

  msvc:
    runs-on: windows-latest
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: >
          vcpkg install --triplet x64-windows boost-locale boost-multiprecision boost-property-tree boost-serialization
          catch2 cli11 libiconv nlohmann-json tomlplusplus utf8proc zlib
      - run: >
          cmake -S . -B build/msvc -DEXODDS_INSTALL=OFF
          "-DCMAKE_TOOLCHAIN_FILE=$env:VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake"
      - run: cmake --build build/msvc --config Release -j 4
      - run: ctest --test-dir build/msvc -C Release -j 4 --output-on-failure -LE script
      - run: foreach ($game in 'deck', 'dice', 'chinchirorin', 'sutda') { & "build/msvc/bin/Release/exodds-$game"; if ($LASTEXITCODE) { exit 1 } }

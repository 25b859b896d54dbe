# shellcheck shell=bash
# Sourced by tests/toolchains: builds for another target, and runs the result under an emulator.

# Debian's source of a library, fetched without changing the system's lists of sources.
fetch_source() (
  [ ! -e "build/cross/$1/$1.h" ] || return 0
  mkdir -p "build/cross/$1"/{lists/partial,sources}
  cd "build/cross/$1" || return
  cat /etc/apt/sources.list.d/*.sources 2>/dev/null | sed 's/^Types:.*/Types: deb-src/' >sources/all.sources || true
  sed -n 's/^deb /deb-src /p' /etc/apt/sources.list >sources/all.list 2>/dev/null || true
  local apart=(-qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$PWD/sources"
    -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD")
  apt-get "${apart[@]}" update
  apt-get "${apart[@]}" source --download-only "$1"
  tar -xf "$1"_*.orig.tar.* --strip-components=1
)

# The libraries without the rest of /usr/include, which belongs to this machine. Takes a folder and a C compiler.
make_prefix() {
  fetch_source utf8proc
  fetch_source zlib
  mkdir -p "$1"/{include,lib/cmake,share/cmake}
  ln -sfn /usr/include/{boost,catch2,CLI,nlohmann,toml++} "$PWD/"{build/cross/{utf8proc/utf8proc.h,zlib/z{lib,conf}.h},tests/cross/iconv.h} "$1/include/"
  local part package
  for part in lib share; do
    for package in "/usr/$part/cmake/"{Catch2,CLI11,nlohmann_json}; do
      [ ! -d "$package" ] || cp -r "$package" "$1/$part/cmake/"
    done
  done
  touch "$1/lib/libCatch2WithMain.a" # its package wants the file, but the tests have their own main
  "$2" -O2 -DUTF8PROC_STATIC -c build/cross/utf8proc/utf8proc.c -o "$1/utf8proc.o"
  "${2%-gcc*}-ar" rcs "$1/lib/libutf8proc.a" "$1/utf8proc.o"
  for part in build/cross/zlib/*.c; do "$2" -O2 -DHAVE_UNISTD_H -c "$part" -o "$1/zlib-${part##*/}.o"; done
  "${2%-gcc*}-ar" rcs "$1/lib/libz.a" "$1"/zlib-*.o
}

# Takes a folder, a C compiler, an emulator, and then arguments for CMake. It runs the suites in which word sizes and
# signedness matter most, every recorded command, and the test of names outside ASCII.
cross_test() {
  local folder=$PWD/$1 compiler=$2 emulator=$3 suites=(core text counting) game program
  make_prefix "$folder/prefix" "$compiler"
  cmake -S . -B "$folder" -G Ninja -DEXODDS_WARNINGS_AS_ERRORS=ON -DEXODDS_INSTALL=OFF \
    "-DCMAKE_CXX_COMPILER=$(command -v "${compiler/gcc/g++}")" \
    "-DCMAKE_FIND_ROOT_PATH=$folder/prefix" -DCMAKE_PREFIX_PATH=/ -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}=ONLY \
    -DIconv_IS_BUILT_IN=ON "-DCMAKE_CXX_FLAGS=-DUTF8PROC_STATIC -isystem $folder/prefix/include" "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG" \
    -DCMAKE_EXE_LINKER_FLAGS=-static "-DCMAKE_CROSSCOMPILING_EMULATOR=$emulator" "${@:4}"
  cmake --build "$folder" -j "$(job_count)" --target exodds-{deck,dice,chinchirorin,sutda} "${suites[@]/#/test-}"
  ctest --test-dir "$folder" -j "$(job_count)" --output-on-failure -R "^($(IFS='|' && echo "${suites[*]}"))$"
  mkdir -p "$folder/emulated"
  for game in deck dice chinchirorin sutda; do
    program=$(echo "$folder/bin/exodds-$game"*)
    printf '#!/usr/bin/env bash\nexec %q %q "$@"\n' "$emulator" "$program" >"$folder/emulated/exodds-$game"
    chmod +x "$folder/emulated/exodds-$game"
  done
  export EXODDS_BIN=$folder/emulated
  python3 -B tests/scripts/programs_test.py Programs.test_released_commands_keep_their_fields_and_values
  python3 -B tests/scripts/names_test.py
}

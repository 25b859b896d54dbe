# shellcheck shell=bash
# Sourced by examples/run and tests/run. `set_up NEED...` makes sure that each need is met: with what is
# installed, else with apt, else with a whole toolchain from conda-forge under build/. Afterwards "${tools[@]}"
# is what to put before a command, and $build is the folder to build in.

declare -A apt_package=([compiler]=g++ [cmake]=cmake [ninja]=ninja-build [boost]=libboost-dev [cli11]=libcli11-dev
  [toml]=libtomlplusplus-dev [json]=nlohmann-json3-dev [utf8proc]=libutf8proc-dev [zlib]=zlib1g-dev
  [catch2]=catch2 [gmock]=libgmock-dev [doctest]=doctest-dev [python]=python3 [git]=git [pkg-config]=pkg-config)
declare -A conda_package=([compiler]=cxx-compiler [cmake]=cmake [ninja]=ninja [boost]=libboost-headers [cli11]=cli11
  [toml]=tomlplusplus [json]=nlohmann_json [utf8proc]=libutf8proc [zlib]=zlib
  [catch2]=catch2 [gmock]=gmock [doctest]=doctest [python]=python [git]=git [pkg-config]=pkg-config)

compiles() {
  printf '%s\n' "$@" | "${CXX:-c++}" -std=c++20 -E -x c++ - >/dev/null 2>&1
}

is_met() {
  case $1 in
  compiler) compiles '#if !defined(__clang__) && __GNUC__ < 11 || defined(__clang__) && __clang_major__ < 14' '#error' '#endif' ;;
  cmake) printf '3.21\n%s\n' "$(cmake --version 2>/dev/null | sed -n 's/cmake version //p')" | sort -C -V ;;
  boost) compiles '#include <boost/version.hpp>' '#if BOOST_VERSION < 107400' '#error' '#endif' ;;
  cli11) compiles '#include <CLI/Version.hpp>' '#if CLI11_VERSION_MAJOR < 2' '#error' '#endif' ;;
  toml) compiles '#include <toml++/toml.h>' '#if TOML_LIB_MAJOR < 3' '#error' '#endif' ;;
  json) compiles '#include <nlohmann/json_fwd.hpp>' ;;
  utf8proc) compiles '#include <utf8proc.h>' ;;
  zlib) compiles '#include <zlib.h>' ;;
  catch2) compiles '#include <catch2/catch.hpp>' || compiles '#include <catch2/catch_version_macros.hpp>' ;;
  gmock) compiles '#include <gmock/gmock.h>' ;;
  doctest) compiles '#include <doctest/doctest.h>' ;;
  python) python3 -c 'import sys; sys.exit(sys.version_info < (3, 9))' 2>/dev/null ;;
  *) command -v "$1" >/dev/null ;;
  esac
}

find_missing() {
  missing=()
  local need
  for need in "$@"; do is_met "$need" || missing+=("${apt_package[$need]}"); done
}

apt_install() {
  command -v apt-get >/dev/null || return
  local as_root=()
  if [ "$(id -u)" != 0 ]; then
    command -v sudo >/dev/null || return
    as_root=(sudo)
  fi
  echo "Installing with apt: $*" >&2
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >/dev/null
}

# The system's compiler with conda's Boost would mix two versions, so the toolchain comes whole.
use_conda() {
  local prefix=$PWD/build/conda-tools need wanted=()
  for need in "${!conda_package[@]}"; do wanted+=("${conda_package[$need]}"); done
  if [ ! -e "$prefix/ready" ]; then
    command -v micromamba >/dev/null || return
    echo "Installing with micromamba into build/conda-tools: ${wanted[*]}" >&2
    micromamba create -q -y -p "$prefix" -c conda-forge --override-channels "${wanted[@]}" >&2 || return
    touch "$prefix/ready"
  fi
  tools=(micromamba run -p "$prefix" env "CMAKE_PREFIX_PATH=$prefix" "CXX=$prefix/bin/c++")
  build=build/conda
}

# shellcheck disable=SC2034 # tools and build are for the caller
set_up() {
  tools=(env)
  build=build/release
  find_missing "$@"
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Missing or too old: ${missing[*]}" >&2
  if [ ! -e build/conda-tools/ready ] && apt_install "${missing[@]}"; then find_missing "$@"; fi
  [ ${#missing[@]} -eq 0 ] || use_conda && return
  local need conda=()
  for need in "$@"; do conda+=("${conda_package[$need]}"); done
  echo "Could not install them. With apt, install: ${missing[*]}" >&2
  echo "Or, from conda-forge: ${conda[*]}" >&2
  return 1
}

# One compiler can take well over 1 GiB, so the number of jobs follows memory as well as cores.
job_count() {
  local cores by_memory
  cores=$(getconf _NPROCESSORS_ONLN)
  by_memory=$(awk '/^MemTotal/ { print int($2 / 2000000) }' /proc/meminfo 2>/dev/null || echo "$cores")
  echo $((by_memory < 1 ? 1 : by_memory < cores ? by_memory : cores))
}

build_programs() {
  set_up compiler cmake ninja boost cli11 toml json utf8proc zlib
  # A folder that tests/run has set up keeps its settings.
  [ -e $build/build.ninja ] || "${tools[@]}" cmake -S . -B $build -G Ninja -DEXODDS_BUILD_TESTS=OFF --log-level=WARNING >&2
  "${tools[@]}" cmake --build $build -j "$(job_count)" --target exodds-{chinchirorin,sutda,deck,dice} >&2
}

# Version 14 of clang's tools, because another version formats and warns differently.
install_linters() {
  local linters=(clang-14 clang-format-14 clang-tidy-14 shellcheck libflint-dev git)
  dpkg -s "${linters[@]}" >/dev/null 2>&1 || apt_install "${linters[@]}"
}

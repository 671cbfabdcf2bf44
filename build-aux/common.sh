# What the scripts here, .ci/run and tests/fuzz/run share.
# shellcheck shell=bash

top=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() {
  printf '%s\n' "$*" >&2
}

die() {
  say "$@"
  exit 1
}

# Prints "PACKAGE DESCRIPTION" for each package that serves one of the given purposes.
list_packages() {
  local purpose package description
  while read -r purpose package description; do
    if [[ -n $package && " $* " == *" $purpose "* ]]; then
      echo "$package $description"
    fi
  done <"$top/build-aux/packages.txt"
}

is_debian() {
  grep -qsE '^ID(_LIKE)?=.*\bdebian\b' /etc/os-release && command -v apt-get >/dev/null
}

is_installed() {
  dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

apt_install() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120)

  say "Installing the missing packages: $*"
  if ((EUID != 0)); then
    command -v sudo >/dev/null ||
      die "That takes root, and there is no sudo. As root, run: apt-get install $*"
    say "That takes root, so sudo may ask for your password."
    apt=(sudo "${apt[@]}")
  fi
  # One unreachable source fails the update, though Debian's own lists may have arrived.
  "${apt[@]}" update || say "Not every package list could be updated. Trying all the same."
  "${apt[@]}" install --yes --no-install-recommends "$@" ||
    die "The packages could not be installed."
}

print_requirements() {
  local package description
  say "Packages are installed for you only on Debian and its relatives. Here, please install:"
  while read -r package description; do
    say "  $description (Debian's $package)"
  done < <(list_packages "$@")
}

# Installs what is missing for the given purposes. Other distributions name their packages
# differently, so there the list is printed if the script goes on to fail.
require_packages() {
  local package missing=()

  if ! is_debian; then
    purposes=("$@")
    trap '(($? == 0)) || print_requirements "${purposes[@]}"' EXIT
    return
  fi
  while read -r package _; do
    is_installed "$package" || missing+=("$package")
  done < <(list_packages "$@")
  ((${#missing[@]} == 0)) || apt_install "${missing[@]}"
}

# set_up DIRECTORY [MESON OPTION...]: the options count when the directory is first set up.
set_up() {
  [[ -f $1/build.ninja ]] || meson setup "${@:2}" "$1" "$top"
}

# build_for_prefix DIRECTORY PREFIX: what players run. Another prefix rebuilds only a few files.
build_for_prefix() {
  local directory=$1 prefix=$2

  set_up "$directory" --prefix "$prefix" -Dtests=false || return
  grep -qF "\"$prefix/share/locale\"" "$directory/config.h" ||
    meson configure "$directory" --prefix "$prefix" || return
  meson compile -C "$directory"
}

# build_sanitized TARGET...: one build under ASan and UBSan, for the unit tests and the fuzzers.
build_sanitized() {
  local flags=(
    -gline-tables-only -fno-sanitize-recover=all -fsanitize=fuzzer-no-link
    "'-fsanitize-coverage-ignorelist=$top/tests/fuzz/uncovered.txt'"
  )

  CC=clang CC_LD=lld set_up "$top/_build-sanitize" -Db_sanitize=address,undefined \
    -Db_lundef=false -Doptimization=1 -Ddebug=false "-Dc_args=${flags[*]}" &&
    ninja -C "$top/_build-sanitize" "$@"
}

# Many tests mostly wait, for a window, a daemon or a timeout.
export MESON_TESTTHREADS=${MESON_TESTTHREADS:-$(($(nproc) + 2))}

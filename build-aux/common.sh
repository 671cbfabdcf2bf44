# What build-aux/run, build-aux/test and .ci/run share.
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

# build DIRECTORY [MESON OPTION...]: the options count when the directory is first set up.
build() {
  local directory=$1
  shift
  if [[ ! -f $directory/build.ninja ]]; then
    meson setup "$@" "$directory" "$top" || return
  fi
  meson compile -C "$directory"
}

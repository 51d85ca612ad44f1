#!/usr/bin/env bash
# Builds the CMake projects in this folder against the library installed under a prefix.
set -euo pipefail
prefix=$(realpath "$1")
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

build() {
    cmake -S "$1" -B "$scratch/$1" "${@:2}" >/dev/null
    cmake --build "$scratch/$1" >/dev/null
}

# Every program prints the same cell.
check_output() {
    [[ $("$scratch/$1") == 0.94621713840924493 ]] || { echo "$1 prints another value" && exit 1; }
}

# The program holds the one function that it calls, and not the rest of the library.
check_static() {
    check_output "$1"
    local symbols
    symbols=$(nm --defined-only --just-symbols "$scratch/$1")
    grep -qx dicegrid_philox_f64 <<<"$symbols" || { echo "$1 is not static" && exit 1; }
    ! grep -qx dicegrid_record_verify <<<"$symbols" || { echo "$1 has unused code" && exit 1; }
}

build pkg_config -DCMAKE_PREFIX_PATH="$prefix"
check_output pkg_config/shared
check_static pkg_config/static
check_static pkg_config/static_by_variables

# From a copy, since the package must not depend on where it was installed.
cp -a "$prefix" "$scratch/moved prefix"
build find_package -DCMAKE_PREFIX_PATH="$scratch/moved prefix"
check_output find_package/shared
check_static find_package/static
check_output find_package/header

# Here any use of Rust fails.
mkdir "$scratch/bin"
ln -s /bin/false "$scratch/bin/cargo"
ln -s /bin/false "$scratch/bin/rustc"
PATH=$scratch/bin:$PATH build fetch_content
check_output fetch_content/header
echo "The CMake projects build, and static programs hold no unused code."

#!/usr/bin/env bash
# Installs the C library, and tests it as a user meets it.
# Needs cc, c++, cmake, make, pkg-config and valgrind.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

crates/c/install.sh "$scratch/prefix"
export PKG_CONFIG_PATH=$scratch/prefix/lib/pkgconfig

awk -v directory="$scratch" '
    /^```$/ { file = "" }
    file { print > file }
    /^```c(pp)?$/ { file = directory "/manual_" NR "." substr($0, 4) }
' docs/c.md docs/cpp.md

# A passive wait keeps idle OpenMP threads from spinning while valgrind runs one at a time.
export OMP_WAIT_POLICY=passive
for source in crates/c/tests/programs/*.{c,cpp} "$scratch"/manual_*.{c,cpp}; do
    name=$(basename "$source")
    echo "$name"
    case $source in
    *.c) compiler=("${CC:-cc}" -std=c99) ;;
    *.cpp) compiler=("${CXX:-c++}" -std=c++17 -fopenmp) ;;
    esac
    "${compiler[@]}" -O2 -g -Wall -Wextra -pedantic -Werror $(pkg-config --cflags dicegrid) \
        -c "$source" -o "$scratch/program.o"
    "${compiler[@]}" "$scratch/program.o" $(pkg-config --libs dicegrid-static) -lm -o "$scratch/static"
    "${compiler[@]}" "$scratch/program.o" $(pkg-config --libs dicegrid) -lm -o "$scratch/shared" \
        -Wl,-rpath,"$(pkg-config --variable=libdir dicegrid)"

    "$scratch/static" >"$scratch/static.txt"
    # OpenMP never frees its threads, which valgrind calls possible leaks.
    checker=(valgrind --quiet --error-exitcode=1 --leak-check=full
        --show-leak-kinds=definite,indirect --errors-for-leak-kinds=definite,indirect)
    [[ $name != statistics.c ]] || checker=()
    "${checker[@]}" "$scratch/shared" | cmp - "$scratch/static.txt"
done

# At -O3 for this processor, compilers fuse multiplies wherever they may. .ci/cpp tries others.
echo dicegrid.hpp
"${CXX:-c++}" -std=gnu++17 -O3 -march=native -Wall -Wextra -pedantic -Werror \
    $(pkg-config --cflags dicegrid) crates/c/tests/cpp/host.cpp -o "$scratch/header"
"$scratch/header"

crates/c/tests/cmake/check.sh "$scratch/prefix"

diff <(grep -v '^ *//' crates/c/include/dicegrid.h | grep -o 'dicegrid_[a-z0-9_]*(' | tr -d '(' | sort) \
    <(nm --dynamic --defined-only --just-symbols "$scratch/prefix/lib/libdicegrid.so" | sort)
echo "The C and C++ programs pass, and the library exports just the header's functions."

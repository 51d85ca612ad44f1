#!/usr/bin/env bash
# Builds the benchmarks. Run them as target/release/examples/{c,cpp}_speed [FILTER]. The second
# needs Random123, which Debian has as librandom123-dev, and takes its options from CXXFLAGS.
set -euo pipefail
cd "$(dirname "$0")/../../.."
examples=$(realpath --canonicalize-missing "${CARGO_TARGET_DIR:-target}/release/examples")
prefix=$examples/c_speed_prefix

crates/c/install.sh "$prefix"
export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
"${CC:-cc}" -O2 -shared -fPIC crates/c/benches/loops.c $(pkg-config --cflags --libs dicegrid) \
    -Wl,-rpath,"$prefix/lib" -o "$examples/c_speed_loops.so"
# Compilers may prefer narrow vectors where the processor has wide ones.
wide=$([[ $(uname -m) != x86_64 ]] || echo -mprefer-vector-width=512)
for compiler in g++ clang++; do
    if command -v $compiler >/dev/null; then
        loops=($compiler -std=c++17 -shared -fPIC -I"$prefix/include" crates/c/benches/header_loops.cpp)
        "${loops[@]}" ${CXXFLAGS:--O2} -o "$examples/header_$compiler.so"
        "${loops[@]}" -O3 -march=native $wide -o "$examples/native_$compiler.so"
    fi
done
cargo build --release -p dicegrid-c --example c_speed --example cpp_speed

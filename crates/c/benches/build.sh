#!/usr/bin/env bash
# Builds the benchmark. Run it as target/release/examples/c_speed [FILTER].
set -euo pipefail
cd "$(dirname "$0")/../../.."
examples=$(realpath --canonicalize-missing "${CARGO_TARGET_DIR:-target}/release/examples")
prefix=$examples/c_speed_prefix

crates/c/install.sh "$prefix"
export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
"${CC:-cc}" -O2 -shared -fPIC crates/c/benches/loops.c $(pkg-config --cflags --libs dicegrid) \
    -Wl,-rpath,"$prefix/lib" -o "$examples/c_speed_loops.so"
cargo build --release -p dicegrid-c --example c_speed

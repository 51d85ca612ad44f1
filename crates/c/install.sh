#!/usr/bin/env bash
# Builds the C library and installs it and the C++ header under a prefix, on Linux. DESTDIR stages
# the files elsewhere.
set -euo pipefail
if [[ $# != 1 || $1 == -* || -z $1 ]]; then
    echo "usage: $0 PREFIX" >&2
    exit 2
fi
prefix=$(realpath --canonicalize-missing --no-symlinks "$1")
destination=${DESTDIR:-}$prefix
crate=$(dirname "$(realpath "$0")")
root=$crate/../..
target=${CARGO_TARGET_DIR:-$root/target}

# Before 1.0, each minor version may change the interface.
version=$(sed -n 's/^#define DICEGRID_VERSION "\(.*\)"$/\1/p' "$crate/include/dicegrid.h")
soname=libdicegrid.so.${version%.*}

cargo rustc --release --locked --lib --manifest-path "$crate/Cargo.toml" --target-dir "$target" \
    -- -C "link-arg=-Wl,-soname,$soname"

install -Dm644 -t "$destination/include" "$crate"/include/dicegrid.{h,hpp}
install -Dm644 -t "$destination/share/doc/dicegrid" "$root"/LICENSE-* "$root"/docs/{c,cpp}.md \
    "$root/crates/dicegrid/data/new-joe-kuo-6.LICENSE"
install -Dm644 "$target/release/libdicegrid_c.a" "$destination/lib/libdicegrid.a"
install -m755 "$target/release/libdicegrid_c.so" "$destination/lib/libdicegrid.so.$version"
ln -sf "libdicegrid.so.$version" "$destination/lib/$soname"
ln -sf "$soname" "$destination/lib/libdicegrid.so"
# A linker prefers the shared library to the static one beside it, so that gets a second name. A
# full path would not do: CMake takes it for an option, and puts it before the objects.
ln -sf libdicegrid.a "$destination/lib/libdicegrid-static.a"

write_pkg_config() {
    local name=$1 libs=$2 text
    text=$(<"$crate/dicegrid.pc.in")
    text=${text/@VERSION@/"$version"}
    text=${text/@LIBS@/"$libs"}
    install -Dm644 /dev/stdin "$destination/lib/pkgconfig/$name.pc" \
        <<<"${text/@PREFIX@/"${prefix// /\\ }"}"
}
write_pkg_config dicegrid '-L${libdir} -ldicegrid'
write_pkg_config dicegrid-static '-L${libdir} -ldicegrid-static -Wl,--gc-sections ${system_libs}'

for file in "$crate"/cmake/*.cmake; do
    sed "s/@VERSION@/$version/; s/@SONAME@/$soname/" "$file" |
        install -Dm644 /dev/stdin "$destination/lib/cmake/dicegrid/$(basename "$file")"
done
echo "Installed dicegrid $version in $destination"

# Installs those of the named Debian packages that are missing.
install_packages() {
    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    if (($(dpkg-query -W -f '${db:Status-Status}\n' "$@" 2>/dev/null | grep -cx installed) < $#)); then
        "${as_root[@]}" apt-get update -qq
        "${as_root[@]}" apt-get install -qq --no-install-recommends --no-upgrade "$@"
    fi
}

# Installs conda-forge packages in a folder, unless it has just those.
install_from_conda() {
    local folder=$1
    if [[ $(cat "$folder/installed" 2>/dev/null) != "${*:2}" ]]; then
        rm -rf "$folder"
        micromamba create -qy -p "$folder" -c conda-forge "${@:2}"
        echo "${*:2}" >"$folder/installed"
    fi
}

cache=${XDG_CACHE_HOME:-$HOME/.cache}/dicegrid
minimum=$(sed -n 's/^rust-version = "\(.*\)"/\1.0/p' Cargo.toml)
toolchain=$cache/rust-$minimum
x86=x86_64-unknown-linux-gnu arm=aarch64-unknown-linux-gnu wasm=wasm32-unknown-unknown
windows=x86_64-pc-windows-msvc mac=aarch64-apple-darwin

# The oldest Rust that dicegrid supports, with the standard library for other targets.
install_minimum_rust() {
    install_from_conda "$toolchain" {rust,rust-std-{"$arm","$wasm","$windows","$mac"}}="$minimum"
}

minimum_cargo() {
    CARGO_TARGET_DIR=target/platforms/minimum RUSTC=$toolchain/bin/rustc "$toolchain/bin/cargo" "$@"
}

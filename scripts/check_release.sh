#!/usr/bin/env bash
# Packages the last commit as the registries require. Then installs it in each way that users
# can, outside the checkout, and runs one job. Given a folder, it leaves the packages there.
set -euo pipefail
root=$(git -C "$(dirname "$0")" rev-parse --show-toplevel)
kept=${1:+$(realpath "$1")}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
# The builds share their dependencies, but each compiles dicegrid from its own copy.
export CARGO_TARGET_DIR=$scratch/target
git clone --quiet "$root" clone

same() { cmp points.raw "$1" && rm "$1" && echo "$2: the same values"; }

cargo install --quiet --locked --git "file://$scratch/clone" --root installed dicegrid-cli
installed/bin/dicegrid sample --seed 7 --rows 2^14 --columns 32 --distribution normal --output points.raw

mkdir crates
(cd clone && cargo package --quiet --locked --no-verify -p dicegrid -p dicegrid-cli -p dicegrid-files \
    -p dicegrid-level -p dicegrid-wgpu)
for package in target/package/*.crate; do tar -xf "$package" -C crates; done
ls crates/dicegrid-[0-9]*/data/new-joe-kuo-6.LICENSE >/dev/null
# One workspace, in which the packages find each other as they would in the registry.
printf '[workspace]\nresolver = "3"\nmembers = ["dicegrid-*", "user"]\n[patch.crates-io]\n' >crates/Cargo.toml
for crate in crates/*/; do
    for licence in LICENSE-APACHE LICENSE-MIT; do cmp "clone/$licence" "$crate/$licence"; done
    folder=$(basename "$crate")
    echo "${folder%-*}.path = '$folder'" >>crates/Cargo.toml
done
cp clone/Cargo.lock crates
cargo new --quiet --vcs none crates/user
cargo add --quiet --manifest-path crates/user/Cargo.toml --path crates/dicegrid-[0-9]*/
cat >crates/user/src/main.rs <<'RUST'
use dicegrid::{Key, Method, Sobol, Table, distributions::Normal};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut points = vec![0.0f64; 32 << 14];
    Sobol::new(Key::new(7)).map(Normal::STANDARD).par_fill(0..1 << 14, 0..32, &mut points)?;
    Ok(std::fs::write("rust.raw", points.iter().flat_map(|z| z.to_le_bytes()).collect::<Vec<_>>())?)
}
RUST
cargo run --quiet --release --manifest-path crates/user/Cargo.toml
same rust.raw "A crate that depends on the package"
cargo check --quiet --manifest-path crates/Cargo.toml --workspace --all-features --all-targets
echo "The crates carry their licences, and their tests compile."

python3 -m venv venv
venv/bin/pip install --quiet 'maturin[zig]' twine
# Zig links against an old C library, whatever this machine has.
(cd clone && export PATH=$scratch/venv/bin:$PATH && maturin sdist --out ../dist &&
    maturin build --quiet --release --locked --strip --zig --compatibility manylinux_2_17 --out ../dist)
venv/bin/twine check --strict dist/*-manylinux*.whl dist/*.tar.gz
for source in dist/*.whl dist/*.tar.gz "git+file://$scratch/clone"; do
    venv/bin/pip install --quiet --no-cache-dir "$source"
    venv/bin/python -c 'import dicegrid as dg; dg.Sobol(seed=7).map(dg.Normal(0, 1))[0:2**14, 0:32].tofile("python.raw")'
    venv/bin/pip uninstall --quiet --yes dicegrid
    same python.raw "pip install $source"
done

if [[ $kept ]]; then install -Dm644 -t "$kept" dist/* target/package/*.crate; fi

#!/usr/bin/env bash
# Installs the last commit in each way that users can, outside the checkout, and runs the main job.
set -euo pipefail
root=$(git -C "$(dirname "$0")" rev-parse --show-toplevel)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
# The builds share their dependencies, but each compiles dicegrid from its own copy.
export CARGO_TARGET_DIR=$scratch/target
git clone --quiet "$root" clone

same() { cmp points.raw "$1" && rm "$1" && echo "$2: the same values"; }

cargo install --quiet --locked --git "file://$scratch/clone" --root installed dicegrid-cli
installed/bin/dicegrid sample --seed 7 --rows 2^20 --columns 32 --distribution normal --output points.raw

(cd clone && cargo package --quiet --no-verify -p dicegrid-level -p dicegrid)
for package in target/package/dicegrid-*.crate; do tar -xf "$package"; done
cargo new --quiet --vcs none user
printf '\n[patch.crates-io]\ndicegrid-level.path = "../%s"\n' dicegrid-level-*/ >>user/Cargo.toml
cargo add --quiet --manifest-path user/Cargo.toml --path dicegrid-[0-9]*/
cat >user/src/main.rs <<'RUST'
use dicegrid::{Key, Method, Sobol, Table, distributions::Normal};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut points = vec![0.0f64; 32 << 20];
    Sobol::new(Key::new(7)).map(Normal::STANDARD).par_fill(0..1 << 20, 0..32, &mut points)?;
    Ok(std::fs::write("rust.raw", points.iter().flat_map(|z| z.to_le_bytes()).collect::<Vec<_>>())?)
}
RUST
cargo run --quiet --release --manifest-path user/Cargo.toml
same rust.raw "A crate that depends on the package"

python3 -m venv venv
venv/bin/pip install --quiet maturin
(cd clone && ../venv/bin/maturin sdist --out ../dist && ../venv/bin/maturin build --quiet --release --out ../dist)
for source in dist/*.whl dist/*.tar.gz "git+file://$scratch/clone"; do
    venv/bin/pip install --quiet --no-cache-dir "$source"
    venv/bin/python -c 'import dicegrid as dg; dg.Sobol(seed=7).map(dg.Normal(0, 1))[0:2**20, 0:32].tofile("python.raw")'
    venv/bin/pip uninstall --quiet --yes dicegrid
    same python.raw "pip install $source"
done

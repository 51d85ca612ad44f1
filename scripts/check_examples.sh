#!/usr/bin/env bash
# Checks what only built programs show: the sampler's size, and that threads change no result.
set -euo pipefail
cd "$(dirname "$0")/.."
target=${CARGO_TARGET_DIR:-target}
examples=$target/debug/examples
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# Both builds are those that the other tests make: the first by cargo test, the second for C.
cargo build --locked --profile test --workspace --exclude dicegrid-benches --all-features --examples
cargo build --locked --release -p dicegrid --features auto,record

rustc -O --edition 2024 -o "$scratch/sampler" crates/dicegrid/examples/sampler_only.rs \
    --extern dicegrid="$target/release/libdicegrid.rlib" -L "$target/release/deps"
"$scratch/sampler"
echo 'fn main() {}' | rustc -O -o "$scratch/empty" -
strip "$scratch/empty" "$scratch/sampler"
growth=$(($(wc -c <"$scratch/sampler") - $(wc -c <"$scratch/empty")))
echo "The sampler adds $growth bytes to a program. The limit is 65535."
((growth < 65536))

for sampler in sobol blue-noise domains philox; do
    for threads in 1 2 7; do
        "$examples/pathtrace" --sampler $sampler --samples 5 --size 96 --threads $threads \
            --output "$scratch/$threads.png"
        cmp "$scratch/1.png" "$scratch/$threads.png"
    done
done
echo "The images are the same on 1, 2 and 7 threads."

"$examples/ising" --threads 1 --sweeps 2000 | tee "$scratch/unbroken"
"$examples/ising" --threads 2 --sweeps 5 --checkpoint "$scratch/ising.json" >/dev/null
"$examples/ising" --threads 2 --sweeps 2000 --checkpoint "$scratch/ising.json" | cmp - "$scratch/unbroken"
echo "The Ising model is the same after a stop and a resume on other threads."

"$examples/langevin" --threads 1 --steps 200 | tee "$scratch/fluid"
"$examples/langevin" --threads 3 --steps 200 | cmp - "$scratch/fluid"
echo "The Langevin trajectory is the same on 1 and 3 threads."

"$examples/asian"
"$examples/jump_diffusion"

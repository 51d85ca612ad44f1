#!/usr/bin/env bash
# Checks what only built programs show: the sampler's size, and that threads change no result.
set -euo pipefail
cd "$(dirname "$0")/.."
examples=${CARGO_TARGET_DIR:-target}/release/examples
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# Alone, so that the library has its default features and not the command's too.
cargo build --release -p dicegrid --example pathtrace --example sampler_only --example ising --example langevin --example asian --example jump_diffusion

"$examples/sampler_only"
echo 'fn main() {}' | rustc -O -o "$scratch/empty" -
cp "$examples/sampler_only" "$scratch/sampler"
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

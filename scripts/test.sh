#!/usr/bin/env bash
# Runs all the tests: Rust, the GPU, C and Python.
set -euo pipefail
cd "$(dirname "$0")/.."

# Incremental builds take longer from cold, and make slower code.
export CARGO_INCREMENTAL=0
# The benchmarks hold no tests.
cargo test --locked --workspace --exclude dicegrid-benches --all-features
scripts/check_examples.sh
scripts/test_c.sh
scripts/test_python.sh
python3 scripts/specification.py
python3 scripts/specification_plans.py

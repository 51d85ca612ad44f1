# What .ci/run cannot do on one Linux machine: the known answers and a wheel on each system.
name: Systems

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  system:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - name: Keep the links to licences and vectors
        run: git config --global core.symlinks true
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable

      - name: Check the known answers
        run: cargo run --release --locked -p dicegrid-known-answers
      - name: Replay the stored records
        run: |
          cargo build --release --locked -p dicegrid-cli
          for record in vectors/records/*.json; do target/release/dicegrid replay "$record" --check; done

      - name: Build the wheel
        run: |
          python -m pip install 'maturin[zig]' twine pytest scipy
          portable=(--auditwheel check)
          if [[ $RUNNER_OS == Linux ]]; then portable+=(--zig --compatibility manylinux_2_17); fi
          maturin build --release --locked --strip --out dist "${portable[@]}"
          twine check --strict dist/*.whl
      - name: Open the stored pickles with it
        run: |
          python -m pip install dist/*.whl
          python -m pytest crates/python/tests/test_pickles.py
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}
          path: dist/*.whl
